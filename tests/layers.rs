//! Imports run one way: down the layers, and never in a circle among sibling modules.
//!
//! The source is read as text, so modules behind a feature count too. Tests may import what they like.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each top-level module, with the one just below it. It may import that one, and all that that one may.
const LAYERS: [(&str, Option<&str>); 9] = [
    ("ui", Some("browser")),
    ("browser", Some("model")),
    ("model", Some("tester")),
    ("cli", Some("tester")),
    ("tester", Some("api")),
    ("api", Some("words")),
    ("words", Some("reading")),
    ("reading", Some("puzzles")),
    ("puzzles", None),
];

/// What lies in `src` and is no layer, or only serves tests.
const UNLAYERED: [&str; 4] = ["bin", "lib", "seeded", "tests"];

/// The names that lead from the crate's root to a module or an item.
type ItemPath = Vec<String>;

/// For each module, the paths that it names.
type Imports = BTreeMap<ItemPath, Vec<ItemPath>>;

/// For each module, the siblings that it or its submodules import from.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn crate_imports() -> Imports {
    let mut imports = Imports::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut imports);
    imports
}

fn read_folder(folder: &Path, module: &[String], imports: &mut Imports) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if UNLAYERED.contains(&name) {
            continue;
        }
        let mut inner = module.to_vec();
        if name != "mod" {
            inner.push(name.into());
        }
        if path.is_dir() {
            read_folder(&path, &inner, imports);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let paths = paths_in(&inner, &fs::read_to_string(&path).unwrap());
            imports.insert(inner, paths);
        }
    }
}

/// The words and signs of a file, without its comment lines and its inline tests.
fn tokens(source: &str) -> Vec<String> {
    let mut spaced = String::new();
    for line in source.lines().take_while(|&line| line != "mod tests {") {
        if line.trim_start().starts_with("//") {
            continue;
        }
        for letter in line.chars() {
            if letter.is_alphanumeric() || letter == '_' {
                spaced.push(letter);
            } else {
                spaced.extend([' ', letter, ' ']);
            }
        }
        spaced.push('\n');
    }
    let spaced = spaced.replace(":  :", "::");
    spaced.split_whitespace().map(String::from).collect()
}

/// Each path that a `use` names, and each other that starts with `crate` or `super`.
fn paths_in(module: &[String], source: &str) -> Vec<ItemPath> {
    let tokens = tokens(source);
    let mut rest = &tokens[..];
    let mut paths = Vec::new();
    while let [first, second, ..] = rest {
        if first == "use" {
            rest = read_tree(&rest[1..], module.to_vec(), &mut paths);
        } else if (first == "crate" || first == "super") && second == "::" {
            rest = read_tree(rest, module.to_vec(), &mut paths);
        } else {
            rest = &rest[1..];
        }
    }
    paths
}

/// Adds the paths of a tree such as `a::{b, c::d}` that starts from `path`. Returns the tokens after it.
fn read_tree<'a>(tokens: &'a [String], mut path: ItemPath, paths: &mut Vec<ItemPath>) -> &'a [String] {
    let mut rest = &tokens[1..];
    match tokens[0].as_str() {
        "{" => {
            while rest[0] != "}" {
                match rest[0].as_str() {
                    "," => rest = &rest[1..],
                    "as" => rest = &rest[2..],
                    _ => rest = read_tree(rest, path.clone(), paths),
                }
            }
            return &rest[1..];
        }
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.into()),
    }
    if rest[0] == "::" {
        return read_tree(&rest[1..], path, paths);
    }
    paths.push(path);
    rest
}

/// The module that defines what a path names. A name that a module only passes on is followed to its source.
fn home(imports: &Imports, path: &[String]) -> ItemPath {
    let mut length = path.len();
    while length > 0 && !imports.contains_key(&path[..length]) {
        length -= 1;
    }
    let module = &path[..length];
    if let Some(name) = path.get(length)
        && let Some(paths) = imports.get(module)
        && let Some(source) = paths.iter().find(|source| source.last() == Some(name))
        && source.get(length) != Some(name)
    {
        return home(imports, source);
    }
    module.to_vec()
}

/// Each import as an edge between two siblings: the modules at which the importer's path and its target's part.
fn sibling_graph(imports: &Imports) -> Graph {
    let mut graph = Graph::new();
    for (module, paths) in imports {
        for path in paths {
            let target = home(imports, path);
            if let Some(fork) = module.iter().zip(&target).position(|(own, other)| own != other) {
                let siblings = graph.entry(module[..=fork].join("::")).or_default();
                siblings.insert(target[..=fork].join("::"));
            }
        }
    }
    graph
}

/// The edges that lie on a circle.
fn circular_edges(graph: &Graph) -> Vec<String> {
    let mut edges = Vec::new();
    for (module, siblings) in graph {
        for sibling in siblings {
            if leads_to(graph, sibling, module) {
                edges.push(format!("{module} → {sibling}"));
            }
        }
    }
    edges
}

fn leads_to(graph: &Graph, start: &String, goal: &String) -> bool {
    let mut seen = BTreeSet::new();
    let mut frontier = vec![start];
    while let Some(module) = frontier.pop() {
        if seen.insert(module) {
            frontier.extend(graph.get(module).into_iter().flatten());
        }
    }
    seen.contains(goal)
}

fn may_import(layer: &str, other: &str) -> bool {
    let Some((_, below)) = LAYERS.into_iter().find(|&(name, _)| name == layer) else {
        panic!("{layer} has no place among the layers");
    };
    layer == other || below.is_some_and(|below| may_import(below, other))
}

#[test]
fn a_layer_imports_only_from_those_below() {
    let imports = crate_imports();
    for (layer, _) in LAYERS {
        assert!(imports.contains_key(&vec![layer.to_string()]), "{layer} is gone");
    }
    for (module, paths) in &imports {
        for path in paths {
            let is_allowed = may_import(&module[0], &path[0]);
            assert!(is_allowed, "{} imports {}", module.join("::"), path.join("::"));
        }
    }
}

#[test]
fn sibling_modules_form_no_circle() {
    let edges = circular_edges(&sibling_graph(&crate_imports()));
    assert!(edges.is_empty(), "these imports run in a circle: {edges:#?}");
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let mut imports = Imports::new();
    for (module, source) in [
        ("top", "pub use c::Passed;"),
        ("top::a", "use crate::top::{b::{self, B as Other}, d};"),
        ("top::b", "use std::fmt;"),
        ("top::b::inner", "use super::super::Passed;"),
        ("top::c", "fn f() { super::a::g(); }"),
        ("top::d", "// use super::a;\nmod tests {\n    use crate::top::a;\n}"),
    ] {
        let module: ItemPath = module.split("::").map(String::from).collect();
        let paths = paths_in(&module, source);
        imports.insert(module, paths);
    }
    let edges = circular_edges(&sibling_graph(&imports));
    assert_eq!(edges, ["top::a → top::b", "top::b → top::c", "top::c → top::a"]);
}
