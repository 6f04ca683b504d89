//! The layers, and the order of the systems.

use std::{fs, path::Path};

use bevy::{platform::collections::HashMap, prelude::*};

use super::rig::{Rig, bevy_alone};
use crate::profile::MemoryStorage;

/// From the bottom. A module may use only those of the rows before its own.
const LAYERS: [&[&str]; 11] = [
    &["languages"],
    &[
        "frame",
        "options",
        "palette",
        "random",
        "saves",
        "today",
        "notices",
        "workarounds",
    ],
    &["host", "preferences"],
    &["pace", "words"],
    &["play"],
    &["table"],
    &["motion"],
    &["input", "advice", "dealing", "transfer"],
    &["honours"],
    &["ui", "sound", "saving"],
    &["launch"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The first name of each path that `tree` starts with: `a::{b, c}` has one, `{a, b::c}` two.
fn first_names(tree: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        let mut words = text
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap()
    }
    let (mut names, mut depth) = (vec![name(tree)], 0);
    for (at, sign) in tree.char_indices() {
        depth += i32::from(sign == '{') - i32::from(sign == '}');
        match (sign, depth) {
            (_, 0) => break,
            ('{' | ',', 1) => names.push(name(&tree[at + 1..])),
            _ => {}
        }
    }
    names
}

/// The modules of `game` that a file this many folders down uses.
fn modules_used(source: &str, depth: usize) -> Vec<&str> {
    let up = "super::".repeat(depth);
    let roots = ["game::", up.as_str()].map(|root| source.split(root).skip(1));
    let names = roots.into_iter().flatten().flat_map(first_names);
    names.filter(|name| layer(name).is_some()).collect()
}

fn check(path: &Path, module: &str, depth: usize, faults: &mut Vec<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            let deeper = usize::from(!path.ends_with("mod.rs"));
            check(&path, module, depth + deeper, faults);
        }
        return;
    }
    let own = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    for used in modules_used(&fs::read_to_string(path).unwrap(), depth) {
        if used != module && layer(used) >= Some(own) {
            faults.push(format!("{} uses {used}", path.display()));
        }
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let source = "use crate::{game::{ui::{Action, play}, pace::Pace}, rules}; super::table::f()";
    assert_eq!(modules_used(source, 1), ["ui", "pace", "table"]);

    let mut faults = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if !["mod", "tests"].contains(&module) {
            check(&path, module, 1, &mut faults);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_two_systems_that_share_data_are_left_unordered() {
    let systems = |app: &mut App| {
        app.world_mut().schedule_scope(Update, |world, schedule| {
            schedule.initialize(world).unwrap();
            let systems: Vec<_> = schedule.systems().unwrap().collect();
            let kinds: HashMap<_, _> = systems
                .iter()
                .map(|(key, it)| (*key, it.system_type()))
                .collect();
            let pairs = schedule.graph().conflicting_systems().iter();
            let pairs: Vec<_> = pairs.map(|(a, b, _)| [kinds[a], kinds[b]]).collect();
            (kinds.into_values().collect::<Vec<_>>(), pairs)
        })
    };
    let (bevys, _) = systems(&mut bevy_alone());
    let unordered = |rig: &mut Rig| {
        let (_, pairs) = systems(&mut rig.app);
        let is_ours = |pair: &&[_; 2]| !pair.iter().any(|system| bevys.contains(system));
        pairs.iter().filter(is_ours).count()
    };
    let mut rig = Rig::launch(default(), Box::new(MemoryStorage::default()), None);
    // To have them named, build with Bevy's `debug` feature and turn on its ambiguity detection.
    assert_eq!(unordered(&mut rig), 0);

    rig.app
        .add_systems(Update, |_: ResMut<crate::game::play::Current>| {});
    assert_ne!(unordered(&mut rig), 0);
}
