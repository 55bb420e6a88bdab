//! Finds the JSON in a body, or names the usual reason why there is none.

use serde::de::IgnoredAny;

use crate::api::ErrorCode::MalformedJson;
use crate::api::Problem;
use crate::http::problem::LEADING_ZERO;

pub fn json_in<'a>(bytes: &'a [u8], example: &str) -> Result<&'a str, Problem> {
    let text = utf8(bytes).map_err(|detail| Problem::new(MalformedJson, detail))?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_ascii().is_empty() {
        return Ok("{}");
    }
    match serde_json::from_str::<IgnoredAny>(text) {
        Ok(_) => Ok(text),
        Err(error) => {
            let advice = advice(text, example);
            Err(Problem::new(MalformedJson, format!("The body is not JSON: {error}. {advice}")))
        }
    }
}

fn utf8(bytes: &[u8]) -> Result<&str, &'static str> {
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] | [1..=0xFF, 0, ..] = bytes {
        return Err("The body is UTF-16, which PowerShell's > and Notepad's \"Unicode\" write. \
                    Save it as UTF-8, for example with Set-Content -Encoding utf8.");
    }
    str::from_utf8(bytes).map_err(|_| "The body is not UTF-8. Save or send it as UTF-8.")
}

fn advice(text: &str, example: &str) -> String {
    if text.contains(['“', '”', '‘', '’']) {
        format!("It has curly quotes; use straight ones, as in {example}.")
    } else if text.contains('"') && has_number_with_leading_zero(text) || starts_with_zero(text) {
        LEADING_ZERO.into()
    } else if text.contains(r#"{\""#) {
        "Its quotes arrived with backslashes before them. Leave the backslashes out.".into()
    } else {
        // Most likely it was a form, or a Windows shell took its quotes.
        let escaped = example.replace('"', "\\\"");
        format!(
            "Send an object, as in: curl -d '{example}' URL. In cmd.exe: curl -d \"{escaped}\" URL. \
             In PowerShell, save it to a file: curl.exe -d '@body.json' URL."
        )
    }
}

fn has_number_with_leading_zero(text: &str) -> bool {
    let outside_strings = text.split('"').step_by(2);
    outside_strings.flat_map(|part| part.split([':', ',', '['])).any(starts_with_zero)
}

fn starts_with_zero(text: &str) -> bool {
    matches!(text.trim_start().as_bytes(), [b'0', b'0'..=b'9', ..])
}
