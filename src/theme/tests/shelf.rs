//! Adding, changing, sorting and removing the player's decks, on disk and in memory.

use super::*;

fn in_memory() -> Library {
    Library::new(SearchPaths::default())
}

/// The paths under a folder, hidden ones too.
fn tree(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => paths.extend(tree(&entry.path()).iter().map(|it| format!("{name}/{it}"))),
            false => paths.push(name),
        }
    }
    paths.sort();
    paths
}

#[test]
fn a_card_changes_the_deck_in_use_and_the_next_adds_to_it() {
    let (scratch, on_disk) = library();
    for (mut library, is_on_disk) in [(on_disk, true), (in_memory(), false)] {
        let mut in_use = "classic".to_owned();
        for (name, colour, card) in [
            ("AS.svg", "red", ACE),
            ("king_of_hearts (1).svg", "blue", KING),
            ("spar es.svg", "lime", ACE),
        ] {
            let added = match is_on_disk {
                true => library.install(&[write(&scratch, name, plain(colour))], &in_use),
                false => library.receive(vec![(name.into(), plain(colour).into())], &in_use),
            };
            in_use = "my-classic".into();
            assert_eq!(
                added,
                Ok(Added::Card {
                    theme: in_use.clone(),
                    card
                })
            );
        }
        let theme = library.open("my-classic").unwrap();
        assert_eq!(
            [ACE, KING].map(|card| middle(&theme, card, true)),
            [GREEN, BLUE]
        );
        assert_eq!((theme.look().inherited, ids(&library).len()), (50, 2));
        assert_eq!(library.open("classic").unwrap().look().inherited, 0);
    }
    let kept = [".removed/AS.svg", "AS.svg", "KH.svg", "theme.toml"];
    assert_eq!(tree(&scratch.path().join("themes/my-classic")), kept);
}

#[test]
fn a_card_replaces_every_file_of_it_in_the_players_own_folder() {
    let (scratch, mut library) = library();
    write(&scratch, "themes/mine/theme.toml", INHERIT);
    for old in ["ace_of_spades.svg", "compact/AS.svg"] {
        write(&scratch, &format!("themes/mine/{old}"), plain("red"));
    }
    let card = write(&scratch, "AS.svg", plain("blue"));
    assert_eq!(library.install(&[card], "mine").unwrap().id(), "mine");
    let theme = library.open("mine").unwrap();
    assert_eq!(
        [false, true].map(|compact| middle(&theme, ACE, compact)),
        [BLUE; 2]
    );

    let before = tree(scratch.path());
    let broken = library.install(&[write(&scratch, "AS.svg", "<svg")], "mine");
    assert_eq!(broken.unwrap_err().kind, ThemeErrorKind::Damaged);
    assert_eq!(tree(scratch.path()), before);
}

#[test]
fn a_card_goes_on_top_of_a_zip_or_of_a_deck_that_was_given_as_a_path() {
    let (scratch, mut library) = library();
    let zip = zipped(&[("theme.toml", INHERIT), ("KH.svg", &plain("red"))]);
    let zip = write(&scratch, "downloads/mine.zip", zip);
    let card = write(&scratch, "AS.svg", plain("blue"));
    let id = library
        .install(&[card], zip.to_str().unwrap())
        .unwrap()
        .id();
    let theme = library.open(&id).unwrap();
    assert_eq!(
        [ACE, KING].map(|card| middle(&theme, card, false)),
        [BLUE, RED]
    );
    assert_eq!(ids(&library), ["classic", "mine", "my-mine"]);
}

#[test]
fn pictures_that_come_together_are_one_deck_and_the_deck_in_use_fills_it_out() {
    let (scratch, mut library) = library();
    write(&scratch, "themes/base/theme.toml", INHERIT);
    let all = Card::all().map(|card| write(&scratch, &format!("garden/{card}.svg"), plain("red")));
    let all: Vec<PathBuf> = all.collect();
    for (paths, id, parent) in [
        (&all[..], "garden", None),
        (&all[..3], "garden-2", Some("base")),
    ] {
        assert_eq!(library.install(paths, "base").unwrap().id(), id);
        let entry = library.list().into_iter().find(|entry| entry.id == id);
        assert_eq!(entry.unwrap().parent.as_deref(), parent);
        assert_eq!(library.open(id).unwrap().look().inherited, 52 - paths.len());
    }
    let strays = ["a.svg", "b.svg"].map(|name| write(&scratch, name, plain("red")));
    let waiting = library.install(&strays, "base").unwrap();
    assert!(matches!(waiting, Added::Photos { photos, spot: None, .. } if photos.len() == 2));
}

#[test]
fn a_bundle_takes_no_id_that_is_in_use() {
    let mut library = in_memory();
    library.reserved = vec!["Mine-2".into()];
    for (colour, id) in [("red", "mine"), ("blue", "mine-3"), ("red", "mine")] {
        let zip = zipped(&[("theme.toml", INHERIT), ("AS.svg", &plain(colour))]);
        let added = library.receive(vec![("mine.zip".into(), zip.clone())], "classic");
        assert_eq!(added.unwrap().id(), id);
        assert_eq!(library.bundle(id).unwrap().1, zip);
    }
}

#[test]
fn only_the_players_decks_are_removed_and_their_files_are_kept() {
    let (scratch, library) = library();
    write(&scratch, "themes/classic/AS.svg", plain("red"));
    for _ in 0..2 {
        write(&scratch, "themes/mine/theme.toml", INHERIT);
        let players = library.list().into_iter().map(|entry| entry.is_players);
        assert_eq!(players.collect::<Vec<_>>(), [false, true]);
        library.remove("mine").unwrap();
    }
    for id in ["classic", "mine", "..", ""] {
        assert!(library.remove(id).is_err(), "{id}");
    }
    let kept = [
        ".removed/2-mine/theme.toml",
        ".removed/mine/theme.toml",
        "classic/AS.svg",
    ];
    assert_eq!(tree(&scratch.path().join("themes")), kept);
}

#[test]
fn an_order_is_kept_wherever_the_deck_is() {
    let cell = |at: usize| {
        let (x, y, colour) = (
            at % 13 * 6,
            at / 13 * 8,
            if at == 0 { "red" } else { "blue" },
        );
        format!("<rect x='{x}' y='{y}' width='5' height='7' fill='{colour}'/>")
    };
    let cells: String = (0..52).map(cell).collect();
    let sheet =
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 77 31'>{cells}</svg>");
    let row = |suit| Rank::all().map(move |rank| Some(Card { rank, suit }));
    let spades_first: Vec<_> = Suit::ALL.into_iter().rev().flat_map(row).collect();
    let manifest =
        "name = 'Mine' # kept\n[sheet]\nranks = 'KQJT98765432A'\n[table]\ncolour = '#123'\n";
    let zip = zipped(&[("x/theme.toml", manifest), ("x/all.svg", &sheet)]);

    let (scratch, mut library) = library();
    write(&scratch, "themes/folder/theme.toml", manifest);
    write(&scratch, "themes/folder/art/all.svg", &sheet);
    write(&scratch, "themes/lone.svg", &sheet);
    write(&scratch, "themes/zip.zip", &zip);
    let outside = write(&scratch, "outside.svg", &sheet);
    let mut memory = in_memory();
    memory
        .receive(vec![("zip.zip".into(), zip)], "classic")
        .unwrap();
    let sort = |library: &mut Library, name: &str, id| {
        let refusal = library.open(name).err().unwrap().kind;
        assert_eq!(refusal, ThemeErrorKind::OrderUnknown);
        assert_eq!(library.unsorted(name, 8).unwrap().pictures.len(), 52);
        assert_eq!(library.sort(name, &spades_first).unwrap(), id);
        let theme = library.open(id).unwrap();
        assert_eq!(
            [ACE, KING].map(|card| middle(&theme, card, false)),
            [RED, BLUE]
        );
    };
    for id in ["folder", "lone", "zip"] {
        sort(&mut library, id, id);
    }
    sort(&mut library, outside.to_str().unwrap(), "outside");
    sort(&mut memory, "zip", "zip");
    assert_eq!(
        fs::read_to_string(scratch.path().join("themes/folder/theme.toml")).unwrap(),
        "name = 'Mine' # kept\n[sheet]\npicture = \"art/all.svg\"\nsuits = \"SHDC\"\n\
         ranks = \"A23456789TJQK\"\n# ranks = 'KQJT98765432A'\n[table]\ncolour = '#123'\n"
    );
}
