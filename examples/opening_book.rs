//! Rewrites `src/solver/book.txt`. It takes a minute or two in a release build.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let book = number_baseball::internal::generate_book().ok_or("the search was stopped")?;
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/book.txt"), book)?)
}
