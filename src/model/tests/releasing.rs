//! Released knights come out as the exact answer says, within their statistical error.

use super::tab::{Tab, run};
use crate::model::forms::knight::KnightForm;
use crate::model::pages::knight::KnightAction;
use crate::model::pages::knight::release::Motion;
use crate::model::tasks::SurvivalTask;
use crate::reading::fields::Field;

fn walk_to_the_end(tab: &mut Tab, motion: Motion) {
    while tab.session.knight.release.as_ref().unwrap().pause_ms(motion).is_some() {
        tab.send(KnightAction::Tick(motion));
    }
}

#[test]
fn the_observed_share_is_within_four_standard_errors_at_every_move() {
    for fields in [
        "n=8&k=6&r=6&c=4",
        "rows=5&cols=9&k=5&r=2&c=1&holes=0,2;3,3",
        "n=6&k=9&r=1&c=2&piece=king",
        "n=9&k=4&r=4&c=4&piece=2,2",
    ] {
        let mut tab = Tab::at(&format!("#/knight?{fields}"));
        for count in [100, 10_000, 1, 10_000] {
            tab.send(KnightAction::Release(count));
        }
        walk_to_the_end(&mut tab, Motion::Animated);
        let tally = tab.session.knight.observed();
        assert_eq!(tally.released(), 20_101);

        let knight = KnightForm::read(tab.session.link()).knight.unwrap();
        for moves in 0..=knight.moves() {
            let exact = run(&SurvivalTask(knight.after(moves).into())).unwrap().to_f64();
            let error = (exact * (1.0 - exact) / 20_101.0).sqrt();
            assert!(
                (tally.share_after(moves).unwrap() - exact).abs() <= 4.0 * error,
                "{fields} at {moves}"
            );
        }
    }
}

#[test]
fn another_problem_starts_a_new_tally() {
    let mut tab = Tab::at("#/knight?n=8&k=0&r=6&c=4");
    tab.send(KnightAction::Release(100));
    walk_to_the_end(&mut tab, Motion::Reduced);
    assert_eq!(tab.session.knight.observed().survivors_after(0), 100);
    tab.type_in(Field::Moves, "3");
    assert_eq!(tab.session.knight.observed().released(), 0);
}
