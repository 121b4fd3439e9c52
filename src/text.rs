//! Putting what a user typed into a message.

/// Enough of it to recognise it.
pub fn quoted(typed: &str) -> String {
    let start: String = typed.chars().take(40).collect();
    let dots = if start.len() < typed.len() { "..." } else { "" };
    format!("\"{start}{dots}\"")
}
