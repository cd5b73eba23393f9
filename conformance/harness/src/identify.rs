//! Which rules a subject plays: the shipped variant, and the changes to it, that best explain its answers.

use serde_json::{Map, Value, json};
use shinpan_reference::Game;
use shinpan_spec::{Family, InputError, Variant};
use shinpan_subject::{Feature, Question, Reply, Subject};

use crate::exam::bounds::Bounds;
use crate::exam::judge::is_right;
use crate::exam::probes::{Depth, examine_game};
use crate::exam::{Examiner, Ruling};
use crate::fixture::Suite;
use crate::generate::Stream;
use crate::oracle::{self, Oracle};
use crate::survey::Survey;

const GENERATED_GAMES: usize = 600;

/// One change to a variant, in words and as fields.
#[derive(Clone)]
pub struct Change {
    pub says: String,
    pub set: Map<String, Value>,
}

pub struct Identity {
    pub subject: String,
    /// The shipped variant, or the one that was asked about, that needs the fewest changes.
    pub base: Variant,
    pub changes: Vec<Change>,
    /// The base with the changes made.
    pub rules: Variant,
    pub answers: usize,
    /// Answers that the variant asked about does not explain, and that these rules do not.
    pub unexplained_before: usize,
    pub unexplained: usize,
    /// Questions that got no answer, and so say nothing either way.
    pub unanswered: usize,
}

/// A game, and what the subject said about it.
struct Observation {
    game: Game,
    replies: Vec<(Question, Reply)>,
}

/// Asks about `asked` and looks for rules that explain the answers.
pub fn identify(subject: &mut dyn Subject, asked: &Variant, suite: &Suite) -> Result<Identity, String> {
    let mut examiner =
        Examiner::new(subject, true).map_err(|trouble| format!("the subject did not start: {trouble}"))?;
    let (oracles, _) =
        crate::run::Settings { variants: vec![asked.clone()], ..Default::default() }.oracles(&examiner.hello)?;
    let (observations, unanswered) = observe(&mut examiner, &oracles[0], suite);
    if let Some(why) =
        examiner.reason_to_stop().or(observations.is_empty().then(|| "the subject answered nothing".into()))
    {
        return Err(why);
    }
    let misfits = |variant: &Variant| unexplained(&observations, variant, &examiner.hello);

    let mut best = (asked.clone(), misfits(asked));
    let unexplained_before = best.1;
    let shipped = || Variant::shipped().iter().filter(|variant| variant.board() == asked.board());
    while best.1 > 0 {
        let changed = changes(&best.0).into_iter().filter_map(|change| best.0.with(&change.set).ok());
        let better = shipped()
            .cloned()
            .chain(changed)
            .map(|variant| (misfits(&variant), variant))
            .min_by_key(|(count, _)| *count);
        match better.filter(|(count, _)| *count < best.1) {
            Some((count, variant)) => best = (variant, count),
            None => break,
        }
    }
    let routes = [asked].into_iter().chain(shipped()).filter_map(|base| Some((base.clone(), route(base, &best.0)?)));
    let (base, changes) =
        routes.min_by_key(|(_, changes)| changes.len()).ok_or("no variant is near the subject's rules")?;
    let answers = observations.iter().map(|observation| observation.replies.len()).sum();
    Ok(Identity {
        subject: examiner.hello.name.clone(),
        base,
        changes,
        rules: best.0,
        answers,
        unexplained_before,
        unexplained: best.1,
        unanswered,
    })
}

fn observe(examiner: &mut Examiner, oracle: &Oracle, suite: &Suite) -> (Vec<Observation>, usize) {
    let mut stream = Stream::new(oracle, 0, examiner.hello.features.contains(&Feature::StartOnly));
    let mut games: Vec<Game> = suite.cases(oracle).into_iter().map(|case| case.game).collect();
    games.extend((0..GENERATED_GAMES).map(|_| stream.next_game().0));
    let (mut observations, mut unanswered) = (Vec::new(), 0);
    for game in games {
        let survey = Survey::new(oracle, game.position(), 3, &mut stream.rng);
        let depth = Depth { named: &[], plays: 0, perft_nodes: 0, search: false };
        let mut replies = Vec::new();
        for result in examine_game(examiner, oracle, &game, &survey, depth, &mut stream.rng) {
            match result.ruling {
                Ruling::Right => replies.push((result.question.clone(), oracle.answer(&game, &result.question))),
                Ruling::Wrong(mismatch) if mismatch.actual.is_ok() => {
                    replies.extend(mismatch.actual.map(|reply| (result.question, reply)))
                }
                _ => unanswered += 1,
            }
        }
        observations.extend((!replies.is_empty()).then_some(Observation { game, replies }));
    }
    (observations, unanswered)
}

/// A game that these rules do not allow counts against them only if the subject's answers fit it as it was played.
fn unexplained(observations: &[Observation], variant: &Variant, hello: &shinpan_subject::Hello) -> usize {
    let oracle = Oracle::new(variant.clone());
    let misfits = |Observation { game, replies }: &Observation| match oracle::replay(
        &oracle.rules,
        &game.history()[0],
        game.moves(),
    ) {
        Some(retold) => {
            let bounds = Bounds::new(hello, &retold);
            let is_moot = |question: &Question| {
                retold.overrun().is_some() || (*question == Question::Outcome && !bounds.allow(question))
            };
            replies
                .iter()
                .filter(|(question, reply)| !is_moot(question) && !is_right(&oracle, &retold, question, reply))
                .count()
        }
        None => usize::from(replies.iter().all(|(question, reply)| {
            is_right(&Oracle::reference_only(game.rules().variant().clone()), game, question, reply)
        })),
    };
    observations.iter().map(misfits).sum()
}

/// The changes that turn one variant into another, if there are such.
fn route(from: &Variant, to: &Variant) -> Option<Vec<Change>> {
    let distance = |variant: &Variant| differing_leaves(&rule_fields(variant), &rule_fields(to));
    let (mut here, mut taken) = (from.clone(), Vec::new());
    while !here.same_rules(to) {
        let steps = changes(&here).into_iter().filter_map(|change| Some((here.with(&change.set).ok()?, change)));
        let (next, change) =
            steps.min_by_key(|(next, _)| distance(next)).filter(|(next, _)| distance(next) < distance(&here))?;
        here = next;
        taken.push(change);
    }
    Some(taken)
}

fn rule_fields(variant: &Variant) -> Value {
    let all = variant.to_json();
    json!([all["pieces"], all["play"], all["terrain"], all["endings"], variant.start().to_string()])
}

fn differing_leaves(a: &Value, b: &Value) -> usize {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => {
            a.iter().map(|(key, value)| differing_leaves(value, b.get(key).unwrap_or(&Value::Null))).sum()
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).map(|(a, b)| differing_leaves(a, b)).sum()
        }
        _ => usize::from(a != b),
    }
}

/// Every single change that dialects are known to make.
fn changes(variant: &Variant) -> Vec<Change> {
    let mut all: Vec<(String, Value)> = Vec::new();
    let mut option = |group: &str, field: &str, choices: &[(Value, &str)]| {
        all.extend(choices.iter().map(|(value, says)| ((*says).to_owned(), json!({group: {field: value}}))));
    };
    option(
        "endings",
        "stalemate",
        &[(json!("loss"), "a side with no move loses"), (json!("draw"), "stalemate is a draw")],
    );
    option(
        "endings",
        "repetition",
        &[(json!("none"), "there is no repetition rule"), (json!("black-loses"), "Black loses a repetition")],
    );
    if variant.board().family() == Family::Jungle {
        option(
            "terrain",
            "traps-weaken",
            &[(json!("enemy"), "only the enemy's traps weaken"), (json!("all"), "every trap weakens")],
        );
        option(
            "terrain",
            "trapped-attacker",
            &[
                (json!("own-rank"), "a trapped piece attacks at its own rank"),
                (json!("lowest"), "a trapped piece captures nothing"),
            ],
        );
        option(
            "terrain",
            "trap-beats-immunity",
            &[
                (json!(true), "the elephant takes a trapped rat"),
                (json!(false), "even a trapped rat is safe from the elephant"),
            ],
        );
        option(
            "terrain",
            "jump-blockers",
            &[
                (json!("any"), "any rat blocks a jump"),
                (json!("enemy"), "only the enemy's rat blocks a jump"),
                (json!("none"), "no rat blocks a jump"),
            ],
        );
        option(
            "terrain",
            "water-to-land",
            &[
                (json!("none"), "nothing captures from the water"),
                (json!("same-kind"), "rat takes rat from the water"),
                (json!("any"), "rats capture from the water"),
            ],
        );
        option(
            "terrain",
            "land-to-water",
            &[(json!(false), "nothing captures into the water"), (json!(true), "rats capture into the water")],
        );
        all.extend(jungle_piece_changes(variant));
    } else {
        option(
            "play",
            "hands",
            &[(json!(true), "captured pieces go to the hand"), (json!(false), "captured pieces leave the game")],
        );
        option("play", "goal", &[(json!("checkmate"), "the goal is mate")]);
        option(
            "endings",
            "perpetual-check",
            &[(json!(true), "perpetual check loses"), (json!(false), "perpetual check is an ordinary repetition")],
        );
        option(
            "endings",
            "perpetual-span",
            &[
                (json!("whole"), "checks count from the first occurrence"),
                (json!("last-cycle"), "only the last cycle need be all checks"),
            ],
        );
        option(
            "endings",
            "declaration",
            &[(json!("27-point"), "the 27-point declaration"), (json!("professional"), "the professional declaration")],
        );
        option(
            "endings",
            "handicap-credit",
            &[(json!(true), "missing pieces count for White"), (json!(false), "missing pieces count for nobody")],
        );
        all.push((
            "the king is captured, and there is no check".into(),
            json!({"play": {"goal": "capture-king"}, "endings": {"perpetual-check": false}}),
        ));
        all.extend((1..=4).map(|zone| {
            (
                format!("the promotion zone is {}", crate::words::count(zone, "rank")),
                json!({"play": {"promotion-zone": zone}}),
            )
        }));
        for (kind, piece) in variant.pieces().filter(|(_, piece)| piece.one_per_file || piece.no_drop_mate) {
            let ban = |field: &str, says: &str| {
                (format!("the {} {says}", piece.name.en), json!({"pieces": {kind.to_string(): {field: false}}}))
            };
            all.extend([
                ban("no-drop-mate", "may be dropped with mate"),
                ban("one-per-file", "may be doubled on a file"),
            ]);
        }
    }
    all.extend((2..=5).map(|times| {
        (
            format!("occurrence {times} of a position draws"),
            json!({"endings": {"repetition": "draw", "occurrences": times}}),
        )
    }));
    let mut start = variant.start().clone();
    start.turn = start.turn.opponent();
    all.push((format!("{} moves first", start.turn), json!({"start": start.to_string()})));
    all.into_iter().filter_map(|(says, set)| Some(Change { says, set: set.as_object()?.clone() })).collect()
}

fn jungle_piece_changes(variant: &Variant) -> Vec<(String, Value)> {
    let mut all = Vec::new();
    for (kind, piece) in variant.pieces() {
        let (letter, name) = (kind.to_string(), &piece.name.en);
        let abilities = [
            ("jumps-across", piece.jumps_across, "jump across"),
            ("jumps-lengthwise", piece.jumps_lengthwise, "jump lengthwise"),
            ("swims", piece.swims, "swim"),
        ];
        all.extend(abilities.map(|(field, has, verb)| {
            (
                format!("the {name} {} {verb}", if has { "may not" } else { "may" }),
                json!({"pieces": {&letter: {field: !has}}}),
            )
        }));
        for (other_kind, other) in variant.pieces() {
            if other.rank == piece.rank.wrapping_add(1) {
                all.push((
                    format!("{name} over {}", other.name.en),
                    json!({"pieces": {&letter: {"rank": other.rank}, other_kind.to_string(): {"rank": piece.rank}}}),
                ));
            }
            if other.also_takes.contains(&kind) {
                let (verb, spared) = if piece.never_takes.is_empty() {
                    ("does not take", json!([other_kind]))
                } else {
                    ("takes", json!([]))
                };
                all.push((
                    format!("the {name} {verb} the {}", other.name.en),
                    json!({"pieces": {&letter: {"never-takes": spared}}}),
                ));
            }
        }
    }
    all
}

impl Identity {
    /// A variant file for these rules, which stands alone or extends a shipped variant.
    pub fn variant_file(&self, id: &str) -> Result<String, InputError> {
        let about = format!(
            "The rules that {} plays, as far as {} answers show.",
            crate::words::printable(&self.subject),
            self.answers
        );
        let is_shipped = self.base.shipped_base() == Some(self.base.id());
        let mut fields =
            if is_shipped { json!({"format": 1, "id": id, "extends": self.base.id()}) } else { self.base.to_json() };
        (fields["id"], fields["about"]) = (id.into(), about.into());
        if let Some(fields) = fields.as_object_mut() {
            self.changes.iter().for_each(|change| overlay(fields, &change.set));
        }
        let text = crate::fixture::to_yaml(&fields);
        Variant::from_yaml(&text).map(|_| text)
    }
}

fn overlay(fields: &mut Map<String, Value>, changes: &Map<String, Value>) {
    for (key, change) in changes {
        match (fields.get_mut(key), change) {
            (Some(Value::Object(inner)), Value::Object(change)) => overlay(inner, change),
            _ => drop(fields.insert(key.clone(), change.clone())),
        }
    }
}
