//! A theme reads nothing outside itself, and one that is past a limit is refused.

use image::{GrayImage, ImageFormat};

use super::workshop::*;

/// `count` pieces, where `{i}` is the piece's number and `{next}` the following one's.
fn chain(count: usize, piece: &str) -> String {
    let number = |i: usize| {
        piece
            .replace("{i}", &i.to_string())
            .replace("{next}", &(i + 1).to_string())
    };
    (0..count).map(number).collect()
}

#[track_caller]
fn assert_card_refused(contents: impl AsRef<[u8]>, cause: &str) {
    let shop = Workshop::new();
    shop.write("deck/AS.svg", contents);
    shop.assert_refused("deck", &["AS.svg: ", cause]);
}

#[test]
fn links_in_an_svg_stay_inside_the_theme() {
    let shop = Workshop::new();
    shop.write_all(".", [face(card("KH"), "secret.png")]);
    shop.write_all("deck", deck(|card| format!("{card}.svg")));
    let absolute = shop.path("secret.png").display().to_string();
    let links = [
        "../secret.png",
        "..\\secret.png",
        "%2e%2e/secret.png",
        "secret.png",
        &absolute,
        &format!("file://{absolute}"),
    ];
    let images = links.map(|link| format!("<image href='{link}' width='50' height='70'/>"));
    shop.write(
        "deck/AS.svg",
        svg(50, 70, &(rect(card("AS")) + &images.concat())),
    );
    let (sheet, warnings) = shop.sheet("deck");
    assert_eq!(sheet.at(card("AS"), 0.5, 0.5)[..3], colour(card("AS")));
    assert_eq!(
        warnings.matches("which is not in the theme").count(),
        links.len()
    );

    shop.write("secret.xml", rect(card("KH")));
    let entity = format!(
        "<!DOCTYPE svg [<!ENTITY x SYSTEM '{}'>]>",
        shop.path("secret.xml").display()
    );
    shop.write("deck/AS.svg", entity + &svg(50, 70, "&x;"));
    shop.assert_refused("deck", &["AS.svg: a damaged"]);
}

#[test]
fn paths_in_a_manifest_or_zip_stay_inside_the_theme() {
    let shop = Workshop::new();
    shop.write_all("other", deck(|card| format!("{card}.svg")));
    for path in [
        "../other/AS.svg".into(),
        shop.path("other/AS.svg").display().to_string(),
    ] {
        shop.write("ours/theme.toml", format!("[table]\npicture = '{path}'"));
        shop.assert_refused("ours", &["theme.toml: it names", "not a file in the theme"]);
        shop.write("kde/index.desktop", format!("[KDE Backdeck]\nSVG={path}"));
        shop.assert_refused("kde", &["index.desktop: it names"]);
        shop.write("slip.zip", zipped([face(card("AS"), &path)]));
        shop.assert_refused("slip.zip", &["points outside the zip"]);
    }
    for parent in ["other", "../other"] {
        shop.write("ours/theme.toml", format!("inherit = '{parent}'"));
        shop.assert_refused("ours", &["no theme has that name"]);
    }
}

#[cfg(unix)]
#[test]
fn symbolic_links_stay_inside_the_theme_and_pipes_are_not_opened() {
    let shop = Workshop::new();
    let link = |target, name| std::os::unix::fs::symlink(target, shop.path(name)).unwrap();
    shop.write_all("deck", deck(|card| format!("{card}.svg")));
    std::fs::rename(shop.path("deck/AS.svg"), shop.path("deck/art.svg")).unwrap();
    link("art.svg", "deck/AS.svg");
    link(".", "deck/loop");
    shop.assert_right_cards("deck");

    shop.write_all(".", [face(card("KH"), "secret.png")]);
    link("../secret.png", "deck/2S.png");
    let pipe = std::process::Command::new("mkfifo")
        .arg(shop.path("deck/3S.png"))
        .status();
    assert!(pipe.unwrap().success());
    shop.assert_refused(
        "deck",
        &[
            "2S.png: a link to a file outside",
            "3S.png: not a plain file",
        ],
    );
}

#[cfg(unix)]
#[test]
fn the_systems_decks_may_share_pictures() {
    let shop = Workshop::new();
    let folder = "share/PySolFC/cardset-plain";
    shop.write_all(folder, deck(|card| format!("{card}.svg")));
    shop.write(&format!("{folder}/config.txt"), "PySol cardset");
    let ace = shop.path(folder).join("AS.svg");
    std::fs::rename(&ace, shop.path("share/PySolFC/shared")).unwrap();
    std::os::unix::fs::symlink("../shared", ace).unwrap();
    shop.assert_right_cards("pysolfc-plain");
}

#[test]
fn inheritance_ends() {
    let shop = Workshop::new();
    let inherit = |child: &str, parent: &str| {
        shop.write(
            &format!("data/themes/{child}/theme.toml"),
            format!("inherit = '{parent}'"),
        );
    };
    inherit("a", "b");
    inherit("b", "A");
    shop.assert_refused("a", &["b/theme.toml: themes inherit in a circle: a, b, A"]);
    (0..12).for_each(|n| inherit(&format!("t{n}"), &format!("t{}", n + 1)));
    shop.assert_refused("t0", &["more than 8 deep"]);
}

#[test]
fn too_many_deep_or_large_files_are_refused() {
    let shop = Workshop::new();
    let empty = |name: String| (name, Vec::new());
    shop.write(
        "many.zip",
        zipped((0..5001).map(|n| empty(format!("{n}/")))),
    );
    shop.assert_refused("many.zip", &["more than 5000 files"]);
    shop.write("deep/1/2/3/4/5/6/7/8/9/AS.svg", "");
    shop.assert_refused("deep", &["more than 8 deep"]);
    shop.write("wordy/theme.toml", "#".repeat(300_000));
    shop.assert_refused("wordy", &["theme.toml: larger than the limit of 256 KB"]);

    // The size that a zip's directory declares is 24 bytes into an entry.
    for (declared, cause) in [
        (1u32 << 30, "limit of 512 MB"),
        (1 << 27, "limit of 64 MB"),
        (9, "damaged in the zip"),
    ] {
        let mut zip = zipped([face(card("AS"), "AS.svg")]);
        let entry = zip
            .windows(4)
            .position(|bytes| bytes == b"PK\x01\x02")
            .unwrap();
        zip[entry + 24..][..4].copy_from_slice(&declared.to_le_bytes());
        shop.write("lying.zip", zip);
        shop.assert_refused("lying.zip", &[cause]);
    }
    assert_card_refused(gzipped(vec![b' '; 65 << 20]), "limit of 64 MB");
}

#[test]
fn huge_bitmaps_are_refused_by_their_headers() {
    let mut gif = face(card("AS"), "AS.gif").1;
    gif[6..10].copy_from_slice(&[0, 40, 0, 40]);
    assert_card_refused(&gif, "10240×10240 pixels is past the limit");
    assert_card_refused(
        encoded(GrayImage::new(1, 20_000), ImageFormat::Png),
        "1×20000 pixels",
    );
    let escaped: String = gif.iter().map(|byte| format!("%{byte:02x}")).collect();
    let embedded = format!("<image href='data:image/gif,{escaped}'/>");
    assert_card_refused(svg(50, 70, &embedded), "a picture in it: 10240×10240");
}

#[test]
fn an_svg_that_multiplies_itself_is_refused() {
    let uses = chain(
        30,
        "<g id='n{i}'><use href='#n{next}'/><use href='#n{next}'/></g>",
    );
    let zigzag = format!("d='M0 0{}'", " 1 1 0 0".repeat(50));
    let marker =
        format!("<marker id='n{{i}}'><path {zigzag} marker-mid='url(#n{{next}})'/></marker>");
    let inherited = format!(
        "<g marker-mid='url(#n{{next}})'><marker id='n{{i}}'><path {zigzag}/></marker></g>"
    );
    let masks = chain(
        30,
        "<mask id='n{i}'><rect class='c{next}'/><rect class='c{next}'/></mask>",
    );
    let by_class = format!(
        "<style>{}</style>{masks}",
        chain(30, ".c{i}{mask:url(#n{i})}")
    );
    let selector = format!("<style>{} a{{fill:red}}</style>", "g ".repeat(20));
    let backtracking = selector + &"<g>".repeat(60) + &"</g>".repeat(60);
    let words = format!("<text>{}</text>", "a".repeat(200_000));
    let attributes = format!("<g {}/>", chain(60_000, "a{i}='' "));
    for contents in [
        uses,
        chain(9, &marker),
        chain(9, &inherited),
        by_class,
        backtracking,
        words,
        attributes,
    ] {
        assert_card_refused(svg(50, 70, &contents), "with every copy of its parts");
    }
    let entities = |declarations: &str, uses: &str| {
        format!("<!DOCTYPE svg [{declarations}]>{}", svg(50, 70, uses))
    };
    let long = format!("<!ENTITY a '{}'>", "a".repeat(100_000));
    assert_card_refused(entities(&long, &"&a;".repeat(9_000)), "with every copy");
    let laughs = chain(9, "<!ENTITY e{i} '&e{next};&e{next};&e{next};'>");
    assert_card_refused(entities(&laughs, "&e0;"), "entities made of other entities");
    assert_card_refused(
        svg(50, 70, "<image href='AS.svg'/>"),
        "pictures within pictures",
    );
}

#[test]
fn an_svg_nested_too_deeply_is_refused() {
    for contents in [
        "<g>".repeat(50_000) + &"</g>".repeat(50_000),
        "<text>".to_owned() + &"<tspan>".repeat(5_000) + &"</tspan>".repeat(5_000) + "</text>",
        chain(5_000, "<clipPath id='n{i}' clip-path='url(#n{next})'/>"),
        chain(
            5_000,
            "<pattern id='n{next}'><rect fill='url(#n{i})'/></pattern>",
        ),
        "<g id='a'><use href='#a'/></g>".into(),
    ] {
        assert_card_refused(svg(50, 70, &contents), "nested more than 100 deep");
    }
}

#[test]
fn an_svg_too_slow_to_draw_is_refused() {
    let filled = |style: &str| format!("<rect width='50' height='70' {style}/>");
    let blurs = "<feGaussianBlur stdDeviation='9'/>".repeat(500);
    for contents in [
        "<pattern id='p' width='9000' height='9000'><circle r='1'/></pattern>".to_owned()
            + &filled("fill='url(#p)'"),
        format!(
            "<filter id='f' x='-9' y='-9' width='19' height='19'>{blurs}</filter>{}",
            filled("filter='url(#f)'")
        ),
        filled("stroke='red' stroke-dasharray='.0005'").repeat(50),
        filled("").repeat(25_000),
    ] {
        assert_card_refused(svg(50, 70, &contents), "too intricate to draw");
    }
}

#[test]
fn a_strangers_text_cannot_steer_the_terminal() {
    let shop = Workshop::new();
    let manifest = br#"name = "a\u001b[2Jb"
        "key\u001b[2J" = 1"#;
    shop.write("deck/theme.toml", manifest);
    shop.assert_refused(
        "deck",
        &["a [2Jb cannot be played", "\"key [2j\" is not a setting"],
    );
}
