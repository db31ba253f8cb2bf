//! Reads Godot's log. Its exit status is 0 even after a script error, so the log decides.

const SIGNS_OF_TROUBLE: [&str; 5] =
    ["ERROR:", "WARNING:", "panicked at", "handle_crash", "Leaked instance"];

/// What is logged whatever the project does.
const NOT_OURS: [&str; 3] = [
    // On a machine with no graphics card.
    "Could not set V-Sync mode",
    // By a release template, whenever any container loses a child. Other builds name the callable.
    "Signal: 'size_flags_changed', callable: ''.",
    "Signal: 'visibility_changed', callable: ''.",
];

/// The errors, warnings, panics and leaks in `log`, each with the place given on its next line.
pub fn problems(log: &str) -> Vec<String> {
    let lines: Vec<&str> = log.lines().collect();
    let mentions =
        |line: &str, phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let mut problems = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if mentions(line, &SIGNS_OF_TROUBLE) && !mentions(line, &NOT_OURS) {
            let place = lines.get(index + 1).map(|next| next.trim());
            problems.push(match place.filter(|place| place.starts_with("at:")) {
                Some(place) => format!("{line} ({place})"),
                None => line.to_string(),
            });
        }
    }
    problems
}
