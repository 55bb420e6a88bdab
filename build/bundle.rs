//! Joins the page's ES modules into a few files, because each request costs a phone a round trip.
//!
//! `main.js` gets the shared modules that a first visit needs. A folder in `screens/` becomes one
//! file, with whatever else it imports, which the page loads when it first needs it. Each module is
//! wrapped in a function, so its names stay its own, and it runs once even if two files hold it.
//!
//! A bundler from crates.io would bring a JavaScript compiler into every build. This one reads
//! only lines that begin with `import` or `export`, and refuses the forms that it does not know.
//! It also drops comments that begin a line, so no string may have a line that begins like one.

use std::collections::BTreeMap;

/// Text by its path, with `/` between folders.
pub type Texts = BTreeMap<String, String>;

const MAIN: &str = "main.js";
const FIRST_SCREEN: &str = "screens/game/screen.js";

/// Bundles `main.js` and each `screens/NAME/screen.js` with all that they import. A bundle keeps
/// the path of the module that it starts from.
///
/// It fails on a missing module, a circle of imports, or an import from another screen's folder.
pub fn bundle(sources: &Texts) -> Result<Texts, String> {
    let mut bundler = Bundler { sources, bundles: Texts::new(), done: Vec::new() };
    bundler.bundles.insert(MAIN.into(), "export const modules = {};\n".into());
    bundler.add(MAIN, &[])?;
    let mut screens: Vec<_> = sources.keys().filter_map(|path| screen_of(path)).collect();
    screens.dedup();
    screens.sort_by_key(|screen| screen != FIRST_SCREEN);
    for screen in &screens {
        bundler
            .bundles
            .insert(screen.clone(), "import { modules } from \"../../main.js\";\n".into());
        bundler.add(screen, &[])?;
        bundler.append(screen, &format!("export const {{ mount }} = modules[{screen:?}];\n"));
    }
    Ok(bundler.bundles)
}

struct Bundler<'a> {
    sources: &'a Texts,
    bundles: Texts,
    /// Each module that has been added, after the name of its bundle.
    done: Vec<(String, String)>,
}

impl Bundler<'_> {
    /// Adds a module after all that it imports. `importers` is the chain that led to it.
    fn add(&mut self, path: &str, importers: &[&str]) -> Result<(), String> {
        let chain = [importers, &[path]].concat();
        let bundle = bundle_for(path, &chain);
        if [MAIN, bundle].iter().any(|&held| self.done.contains(&(held.into(), path.into()))) {
            return Ok(());
        }
        let failure = |reason: &str| format!("{}: {reason}", chain.join(" → "));
        if importers.contains(&path) {
            return Err(failure("the imports run in a circle"));
        }
        let source = self.sources.get(path).ok_or_else(|| failure("there is no such module"))?;
        let module = Module::read(path, source).map_err(|reason| failure(&reason))?;
        for import in &module.imports {
            if screen_of(import).is_some() && screen_of(import) != screen_of(path) {
                return Err(failure(&format!("{import} belongs to another screen")));
            }
            self.add(import, &chain)?;
        }
        let (body, exports) = (module.body, module.exports.join(", "));
        let wrapped =
            format!("\nmodules[{path:?}] ??= (() => {{\n{body}return {{ {exports} }};\n}})();\n");
        self.append(bundle, &wrapped);
        self.done.push((bundle.into(), path.into()));
        Ok(())
    }

    fn append(&mut self, bundle: &str, text: &str) {
        self.bundles.entry(bundle.into()).or_default().push_str(text);
    }
}

/// Where a module goes, given the chain of imports that ends with it.
fn bundle_for<'a>(module: &str, chain: &[&'a str]) -> &'a str {
    let first_screen_shares_it = chain[0] == FIRST_SCREEN && screen_of(module).is_none();
    // A top-level module stays beside `main.js`, so that an `import()` in it finds its file.
    let top_level_needs_it = chain.iter().any(|path| !path.contains('/'));
    if first_screen_shares_it || top_level_needs_it { MAIN } else { chain[0] }
}

/// The `screen.js` of the folder in `screens/` that the module is in.
fn screen_of(module: &str) -> Option<String> {
    let (screen, _) = module.strip_prefix("screens/")?.split_once('/')?;
    Some(format!("screens/{screen}/screen.js"))
}

#[derive(Default)]
struct Module {
    imports: Vec<String>,
    exports: Vec<String>,
    body: String,
}

impl Module {
    fn read(path: &str, source: &str) -> Result<Self, String> {
        let mut module = Self::default();
        let mut lines = source.lines();
        while let Some(line) = lines.next() {
            let unknown_form = || format!("cannot bundle `{line}`");
            let mut statement = line.to_owned();
            if line.trim_start().starts_with("/**") {
                while !statement.contains("*/") {
                    statement = lines.next().ok_or_else(unknown_form)?.to_owned();
                }
                statement = statement.split_once("*/").unwrap_or_default().1.to_owned();
            } else if line.trim_start().starts_with("//") {
                statement.clear();
            }
            if line.starts_with("import ") {
                while !statement.ends_with(';') {
                    statement.push_str(lines.next().ok_or_else(unknown_form)?);
                }
                let (pattern, target) = read_import(&statement).ok_or_else(unknown_form)?;
                let import = resolve(path, target);
                statement = format!("const {pattern} = modules[{import:?}];");
                module.imports.push(import);
            } else if let Some(declaration) = line.strip_prefix("export ") {
                module.exports.push(declared_name(declaration).ok_or_else(unknown_form)?.into());
                statement = declaration.into();
            }
            if !statement.is_empty() {
                module.body.push_str(&statement);
                module.body.push('\n');
            }
        }
        Ok(module)
    }
}

/// Reads `import { a, b } from "./c.js";` or `import * as a from "./c.js";`, and gives what
/// follows `const` in its place, and the target.
fn read_import(statement: &str) -> Option<(String, &str)> {
    let (names, target) = statement.strip_prefix("import ")?.split_once(" from \"")?;
    let pattern = match names.strip_prefix("* as ") {
        Some(name) => name.to_owned(),
        None => names.starts_with('{').then(|| names.replace(" as ", ": "))?,
    };
    Some((pattern, target.strip_suffix("\";")?))
}

/// `let` is left out, since an importer would go on seeing its first value.
fn declared_name(declaration: &str) -> Option<&str> {
    let keywords = ["const ", "class ", "function ", "async function "];
    let rest = keywords.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split([' ', '(']).next().filter(|name| name.starts_with(char::is_alphabetic))
}

/// The path that `target` stands for in the file `importer`.
fn resolve(importer: &str, target: &str) -> String {
    let mut path: Vec<_> = importer.split('/').collect();
    path.pop();
    for step in target.split('/') {
        match step {
            "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}
