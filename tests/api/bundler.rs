//! The build script's bundler. Cargo runs no tests inside a build script, so they are here.

#[path = "../../build/bundle.rs"]
mod bundle;

fn bundled(sources: &[(&str, &str)]) -> Result<bundle::Texts, String> {
    bundle::bundle(&sources.iter().map(|&(path, text)| (path.into(), text.into())).collect())
}

#[test]
fn a_module_follows_its_imports_and_keeps_its_names() {
    let bundles = bundled(&[
        (
            "main.js",
            "import {\n  one as a,\n} from \"./lib/a.js\";\r\nimport * as b from \"./b.js\";",
        ),
        ("lib/a.js", "import { two } from \"../b.js\";\nexport const one = 1;"),
        (
            "b.js",
            "// Why.\n\n/**\n * What.\n */\n/** @type {2} */const own = 2;\nexport async function two() {}",
        ),
        ("unused.js", "not even JavaScript"),
    ]);
    let expected = r#"export const modules = {};

modules["b.js"] ??= (() => {
const own = 2;
async function two() {}
return { two };
})();

modules["lib/a.js"] ??= (() => {
const { two } = modules["b.js"];
const one = 1;
return { one };
})();

modules["main.js"] ??= (() => {
const {  one: a,} = modules["lib/a.js"];
const b = modules["b.js"];
return {  };
})();
"#;
    assert_eq!(bundles.unwrap(), [("main.js".into(), expected.into())].into());
}

#[test]
fn the_main_file_holds_what_the_first_screen_shares_and_other_screens_bring_the_rest() {
    let screen = |imports: &[&str]| {
        let lines = imports.iter().map(|path| format!("import * as a from \"../../{path}\";\n"));
        lines.collect::<String>() + "export function mount() {}"
    };
    let later_screen = screen(&["lib/early.js", "lib/late.js", "top.js"]);
    let bundles = bundled(&[
        ("main.js", ""),
        ("top.js", "import * as a from \"./lib/under.js\";"),
        ("lib/under.js", "const under = 1;"),
        ("lib/early.js", "const early = 1;"),
        ("lib/late.js", "const late = 1;"),
        ("screens/a/screen.js", &later_screen),
        ("screens/b/screen.js", &later_screen),
        ("screens/game/screen.js", &screen(&["lib/early.js"])),
    ])
    .unwrap();
    let holding = |code| {
        bundles.iter().filter(|(_, text)| text.contains(code)).map(|(n, _)| n).collect::<Vec<_>>()
    };
    assert_eq!(holding("const early"), ["main.js"]);
    assert_eq!(holding("const under"), ["main.js"]);
    assert_eq!(holding("const late"), ["screens/a/screen.js", "screens/b/screen.js"]);
    assert_eq!(holding("export const { mount }").len(), 3);
}

#[test]
fn what_cannot_be_bundled_stops_the_build_and_is_named() {
    for (source, reason) in [
        ("import { a } from \"./gone.js\";", "a.js → gone.js: there is no such module"),
        ("import { a } from \"./main.js\";", "a.js → main.js: the imports run in a circle"),
        (
            "import { a } from \"./screens/b/c.js\";",
            "a.js: screens/b/c.js belongs to another screen",
        ),
        ("import a from \"./b.js\";", "a.js: cannot bundle `import a from \"./b.js\";`"),
        ("import {", "a.js: cannot bundle `import {`"),
        ("export let a;", "a.js: cannot bundle `export let a;`"),
        ("export const { a } = b;", "a.js: cannot bundle `export const { a } = b;`"),
    ] {
        let sources = [("main.js", "import * as a from \"./a.js\";"), ("a.js", source)];
        assert_eq!(bundled(&sources), Err(format!("main.js → {reason}")));
    }
}
