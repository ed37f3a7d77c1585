//! The page's script. Its modules become one, since a page on disk may not import any.

macro_rules! modules {
    ($($name:literal)*) => {
        &[$(include_str!(concat!("../../play/", $name, ".js"))),*]
    };
}

/// Each comes after those that it imports.
const MODULES: &[&str] = modules!(
    "data" "words" "shield" "dom" "icons" "dialog" "storage" "wiring" "rule" "puzzle" "results" "ways"
    "attempt" "hints" "picture" "cursor" "typing" "lamps" "fit" "board" "table" "riddle" "rules" "log" "verdict" "help"
    "actions" "play" "opening" "tiles" "home" "summary" "game" "alone" "picker" "pattern" "sharing" "homemade"
    "modes"
);
/// The others use these only when they open a switchboard, so a page without any has more room for art.
const FOR_SWITCHBOARDS: &[&str] =
    modules!("switchboard/rings" "switchboard/reasons" "switchboard/cells" "switchboard/play");
/// It opens the first screen, and so comes last.
const MAIN: &[&str] = modules!("main");

/// All modules in one scope.
pub(super) fn script(has_switchboards: bool) -> String {
    let modules = [MODULES, if has_switchboards { FOR_SWITCHBOARDS } else { &[] }, MAIN].concat();
    let mut script = String::new();
    let mut in_import = false;
    for line in modules.iter().flat_map(|module| bare_lines(module)) {
        if in_import || line.starts_with("import ") {
            in_import = !line.ends_with(';');
        } else {
            script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    script
}

/// The lines of a script or a style sheet, without their indents, and without the comments that have lines of
/// their own. So no string in those files may run over several lines.
pub(super) fn bare_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    source.lines().map(str::trim).filter(move |line| {
        let opens_comment = line.starts_with("/*") && (line.ends_with("*/") || !line.contains("*/"));
        let is_comment = in_comment || opens_comment;
        in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty() && !line.starts_with("//")
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_go_and_code_beside_one_stays() {
        let source = "// a\n/**\n * b\n */\n  one();\n\n/* c */\n/** @type {T} */ (two)();\n* {";
        assert_eq!(Vec::from_iter(super::bare_lines(source)), ["one();", "/** @type {T} */ (two)();", "* {"]);
    }
}
