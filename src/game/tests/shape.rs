//! The layers, and the order of the systems.

use std::{collections::BTreeMap, fs, path::Path};

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleCleanupPolicy, ScheduleLabel},
    platform::collections::HashMap,
};

use crate::{
    game::{features::FEATURES, tests::prelude::*},
    profile::MemoryStorage,
};

/// From the bottom. A folder may use only those before it.
const LAYERS: [&str; 10] = [
    "app", "play", "table", "analysis", "motion", "input", "widgets", "shell", "features", "launch",
];
/// What knows of cards, and so what no widget may use.
const SOLITAIRE: [&str; 9] = [
    "rules",
    "solver",
    "profile",
    "puzzles",
    "theme",
    "game/play",
    "game/table",
    "game/analysis",
    "game/motion",
];

/// Each path that a `use` tree at the start of `text` names, and the text after it.
fn paths<'a>(prefix: &str, text: &'a str) -> (Vec<String>, &'a str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut found = Vec::new();
        while !rest.starts_with('}') {
            let (more, after) = paths(prefix, rest);
            found.extend(more);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches([',', ' ', '\n']);
        }
        return (found, &rest[1..]);
    }
    let (name, rest) = text.split_at(
        text.find(|it: char| !it.is_alphanumeric() && it != '_')
            .unwrap_or(text.len()),
    );
    let path = match name {
        "super" => prefix.rsplit_once('/').unwrap().0.to_owned(),
        "crate" => String::new(),
        name => format!("{prefix}/{name}"),
    };
    match rest.strip_prefix("::") {
        Some(rest) => paths(&path, rest),
        None => (vec![path], rest),
    }
}

/// Each module, such as `/game/shell/menu`, with the paths that it names.
type Uses = BTreeMap<String, Vec<String>>;

fn uses_in(module: &str, source: &str) -> Vec<String> {
    let starts = ["crate::", "super::"]
        .into_iter()
        .flat_map(|root| source.match_indices(root));
    let starts = starts.filter(|(at, _)| !source[..*at].ends_with("::"));
    starts
        .flat_map(|(at, _)| paths(module, &source[at..]).0)
        .collect()
}

fn read_uses(path: &Path, module: &str, uses: &mut Uses) {
    for entry in fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" => continue,
            "mod" => module.to_owned(),
            name => format!("{module}/{name}"),
        };
        if path.is_dir() {
            read_uses(&path, &module, uses);
        } else {
            let found = uses_in(&module, &fs::read_to_string(path).unwrap());
            uses.insert(module, found);
        }
    }
}

fn is_in(path: &str, module: &str) -> bool {
    path.strip_prefix(module)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether some chain of uses leads from `from` to `to`. A parent's own items are shared.
fn reaches<'a>(from: &str, to: &str, uses: &'a Uses, seen: &mut Vec<&'a str>) -> bool {
    let others = uses.keys().filter(|it| !is_in(from, it));
    let mut used = others.filter(|it| uses[from].iter().any(|path| is_in(path, it)));
    used.any(|next| {
        let is_new = !seen.contains(&next.as_str());
        seen.push(next);
        next == to || is_new && reaches(next, to, uses, seen)
    })
}

fn faults(uses: &Uses) -> Vec<String> {
    let part = |path: &str, depth| {
        path.strip_prefix("/game/")?
            .split('/')
            .nth(depth)
            .map(str::to_owned)
    };
    let layer = |path: &str| {
        LAYERS
            .iter()
            .position(|it| part(path, 0).as_deref() == Some(it))
    };
    let mut faults = Vec::new();
    for (module, paths) in uses.iter().filter(|it| it.0 != "/game") {
        let own = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
        for path in paths {
            let is_stranger = [module, path].iter().all(|it| is_in(it, "/game/features"))
                && ![part(module, 1), Some("prelude".into())].contains(&part(path, 1));
            let is_solitaire = SOLITAIRE.iter().any(|it| is_in(&path[1..], it));
            if layer(path) > Some(own) || is_stranger || LAYERS[own] == "widgets" && is_solitaire {
                faults.push(format!("{module} uses {path}"));
            }
        }
        let is_interface = Some(own) >= layer("/game/widgets");
        if is_interface && reaches(module, module, uses, &mut Vec::new()) {
            faults.push(format!("{module} is in a circle"));
        }
    }
    faults
}

#[test]
fn each_part_uses_only_those_below_it_and_no_feature_another() {
    let mut uses = Uses::new();
    read_uses(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"),
        "/game",
        &mut uses,
    );
    assert_eq!(faults(&uses), [""; 0]);

    for (module, source, fault) in [
        (
            "/game/play/clock",
            "use crate::{game::{app::*, shell::MENU}, rules};",
            "/game/play/clock uses /game/shell/MENU",
        ),
        (
            "/game/features/daily/mark",
            "super::super::review::f()",
            "/game/features/daily/mark uses /game/features/review/f",
        ),
        (
            "/game/widgets/icons",
            "use crate::rules::Suit;",
            "/game/widgets/icons uses /rules/Suit",
        ),
        (
            "/game/shell/slots",
            "use super::{menu::x};",
            "/game/shell/screen is in a circle",
        ),
    ] {
        let mut spoilt = uses.clone();
        spoilt.insert(module.into(), uses_in(module, source));
        assert!(faults(&spoilt).contains(&fault.into()), "{fault}");
    }
}

#[test]
fn the_game_plays_without_any_one_feature_or_with_none() {
    let without = |at| [&FEATURES[..at], &FEATURES[at + 1..]].concat();
    for features in (0..FEATURES.len()).map(without).chain([Vec::new()]) {
        let start = Start::Board(board(SPADES_ONE_MOVE_AWAY).into());
        let storage = Box::new(MemoryStorage::default());
        let mut rig = Rig::launch_with(&features, Options { start, ..default() }, storage, None);
        rig.settle();
        rig.act(MENU);
        let has_puzzles = features
            .iter()
            .any(|it| std::ptr::fn_addr_eq(*it, FEATURES[1]));
        assert_eq!(rig.shows("Puzzles"), has_puzzles);
        rig.act(TABLE);
        rig.keys("213443");
        assert!(rig.get::<Current>().result().is_some_and(|it| it.won));
        rig.assert_cards_rest();
    }
}

#[test]
fn without_run_completion_no_suit_leaves_and_no_game_is_won() {
    let mut rig = Rig::short_deal();
    let policy = ScheduleCleanupPolicy::RemoveSystemsOnly;
    assert_eq!(
        rig.app
            .remove_systems_in_set(Update, complete_runs, policy)
            .unwrap(),
        1
    );
    rig.keys("213443");
    assert_eq!(rig.moves(), 3);
    let world = rig.app.world_mut();
    assert_eq!(world.query::<&Column>().iter(world).count(), 26);
    assert_eq!(rig.get::<Current>().result(), None);
    assert_eq!(rig.tally().won, 0);
}

#[test]
fn no_two_systems_that_share_data_are_left_unordered() {
    let systems = |app: &mut App, label: InternedScheduleLabel| {
        app.world_mut().schedule_scope(label, |world, schedule| {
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
    let unordered = |rig: &mut Rig, label| {
        let (bevys, _) = systems(&mut bevy_alone(), label);
        let (_, pairs) = systems(&mut rig.app, label);
        let is_ours = |pair: &&[_; 2]| !pair.iter().any(|system| bevys.contains(system));
        pairs.iter().filter(is_ours).count()
    };
    let mut rig = Rig::launch(default(), Box::new(MemoryStorage::default()), None);
    // To have them named, build with Bevy's `debug` feature and turn on its ambiguity detection.
    assert_eq!(unordered(&mut rig, Update.intern()), 0);
    assert_eq!(unordered(&mut rig, PreUpdate.intern()), 0);

    rig.app.add_systems(Update, |_: ResMut<Current>| {});
    assert_ne!(unordered(&mut rig, Update.intern()), 0);
}
