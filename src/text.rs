//! Putting what a user typed, or a large number, into a message.

/// Enough of it to recognise it.
pub fn quoted(typed: &str) -> String {
    let start: String = typed.chars().take(40).collect();
    let dots = if start.len() < typed.len() { "..." } else { "" };
    format!("\"{start}{dots}\"")
}

/// With a comma between thousands.
pub fn thousands(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}
