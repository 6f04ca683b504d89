use super::{dead_end::Knot, plain::survey, *};

/// A lost position with an empty column, where whatever takes it frees no place for another card.
const TOO_LITTLE_ROOM: &str = "8C 2C 4C 6C KC
    8D 2D 4D 6D KD
    8H 2H 4H 6H KH
    8S 2S 4S 6S KS
    TC QC 3C 5C 9C AC JC
    TD QD 3D 5D 9D AD JD
    TH QH 3H 5H 9H AH 7H JH
    TS QS 3S 5S 9S AS
    JS 7C 7D 7S
    :";

/// Each reference game's start and moves, and the fields that describe its loss.
fn reference_games() -> impl Iterator<Item = (Board, Vec<Move>, Vec<&'static str>)> {
    let rows = include_str!("../../../tests/fixtures/dead-ends.tsv").lines();
    rows.skip(1).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let moves = fields[4].split(',').map(parse_move).collect();
        (
            deal(fields[0].parse().unwrap()),
            moves,
            fields[1..4].to_vec(),
        )
    })
}

#[test]
fn the_reference_games_have_their_losing_move_and_dead_end() {
    assert_eq!(reference_games().count(), 12);
    for (start, moves, expected) in reference_games() {
        let outlooks = reviewed(&start, &moves, BRIEF);
        let report = Report::new(&start, &moves, &outlooks, &|| false).unwrap();
        let (losing, end) = (report.moments.last().unwrap(), report.dead_end.unwrap());
        assert_eq!(losing.cost, Cost::Lost);
        let movable = Vec::from_iter(end.movable.iter().map(Card::to_string)).join(" ");
        let found = [
            (losing.at + 1).to_string(),
            end.empty_columns.to_string(),
            movable,
        ];
        assert_eq!(found[..], expected);
    }
}

#[test]
fn dead_ends_and_knots_agree_with_a_plain_search() {
    let (mut knots, mut with_room) = (0, 0);
    let ends = (1..=60).map(|number| after(&deal(number), &player::game(&deal(number), 0, 0)));
    for board in ends.chain([TOO_LITTLE_ROOM.parse().unwrap()]) {
        let Some(plain) = survey(&board).filter(|plain| !plain.is_won) else {
            continue;
        };
        let end = dead_end(&board, &|| false).unwrap();
        assert_eq!(end.movable, Vec::from_iter(plain.moved.clone()), "{board}");
        assert_eq!(end.empty_columns, plain.empty_columns, "{board}");
        with_room += end.empty_columns.min(1);
        for words in languages() {
            assert!(end.text(&board, &words).chars().count() <= 130);
            assert_eq!(end.knot_text(&board, &words).is_some(), end.knot.is_some());
        }
        let Some(Knot {
            waiting,
            needed,
            under,
        }) = end.knot
        else {
            continue;
        };
        knots += 1;
        assert!(waiting.fits_on(needed) && plain.lifted.contains(&waiting));
        assert!(!plain.free.contains(&needed) && !plain.moved.contains(&waiting));
        let covers = board
            .columns()
            .iter()
            .flat_map(|column| column.iter().skip_while(|&&card| card != needed).skip(1));
        let stuck = covers.filter(|card| !plain.moved.contains(card));
        assert!(!under.is_empty() && stuck.eq(&under), "{board}");
    }
    assert!(knots >= 30 && with_room > 0, "{knots} {with_room}");
}

#[test]
fn a_dead_end_is_told_in_a_players_words() {
    let (start, moves, _) = reference_games().nth(1).unwrap();
    let board = after(&start, &moves[..6]);
    let end = dead_end(&board, &|| false).unwrap();
    assert_eq!(
        languages().map(|words| end.text(&board, &words)),
        [
            "Only the red 3s and 4s can still move, so no column can ever be emptied.",
            "Kun de røde 3’ere og 4’ere kan stadig flyttes, så ingen kolonne kan nogensinde tømmes."
        ]
    );
    assert_eq!(dead_end(&board, &|| true), None);
}

#[test]
fn a_board_that_can_be_won_is_no_dead_end() {
    let almost_won = after(&deal(1), &win_of_deal_1().0[..66]);
    assert_eq!(dead_end(&deal(1), &|| false), None);
    assert_eq!(DeadEnd::new(&almost_won, &[], &|| false), None);
}

#[test]
fn a_deal_that_could_never_be_won_has_the_dead_end_of_its_start() {
    let report = report(&deal(46), &[], &|| false).unwrap();
    assert!(report.never_winnable && report.moments.is_empty());
    assert_eq!(report.dead_end.unwrap().movable, []);
}
