//! The contract, through the public function.

use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    serde_json::from_str(&knightfold::respond(&request.to_string())).unwrap()
}

fn with(mut request: Value, more: Value) -> Value {
    request
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn replies_have_the_contracts_fields() {
    let knight = json!({"problem": "knight", "rows": 8, "cols": "8", "moves": 1, "start": [0, 0], "exact": true, "expected_moves": true});
    assert_eq!(
        ask(knight),
        json!({"probability": "0.25", "exact": "1/4", "expected_moves": "1.952525000"})
    );
    let pair = json!({"problem": "partition", "marks": [[1, 1], [0, 0]], "count": true});
    assert_eq!(ask(pair.clone())["count"], 2);
    assert_eq!(
        ask(with(pair, json!({"walls": [[[0, 0], [0, 1]]]}))),
        json!({"status": "solved", "regions": [[[0, 1], [1, 1]], [[0, 0], [1, 0]]], "count": 1})
    );
    let shut_in = ask(json!({"problem": "partition", "marks": [[0, 0], [0, 1], [1, 0]]}));
    assert_eq!(
        (&shut_in["status"], &shut_in["blame"]),
        (
            &json!("unsolvable"),
            &json!({"kind": "too_little_room", "marks": [[0, 0]], "cells": []})
        )
    );
    assert_eq!(
        ask(json!({"problem": "lockers", "coins": [999_999_999_999_999_999_u64], "withdrawals": 1})),
        json!({"total": "999999999999999999"})
    );
    assert_eq!(
        ask(json!({"problem": "gap", "text": "[1, −1e18] 1"})),
        json!({"difference": "1000000000000000001", "read_as": {"problem": "gap", "values": [1, "-1000000000000000000"], "k": 1}})
    );
}

#[test]
fn running_out_of_time_is_never_a_proof_or_a_count() {
    let diagonal: Vec<[u8; 2]> = (0..12).map(|i| [i, i]).collect();
    let reply = ask(json!({"problem": "partition", "marks": diagonal, "count": true, "time_limit_s": 0}));
    assert!(reply["count"].is_null() && reply["count_at_least"].is_u64(), "{reply}");
    let deep = json!([[1, 6], [2, 8], [3, 4], [3, 6], [3, 7], [3, 8], [4, 6], [4, 7], [5, 5]]);
    assert_eq!(
        ask(json!({"problem": "partition", "marks": deep, "time_limit_s": 0})),
        json!({"status": "unknown"})
    );
}

/// A knight beside a hole, with no time. The clock is first read after a fixed amount of work, so small jobs still end.
fn hurried_knight(side: u32, moves: u64, more: Value) -> Value {
    let knight = json!({"problem": "knight", "n": side, "moves": moves, "start": [0, 0], "holes": [[1, 2]]});
    ask(with(with(knight, json!({"time_limit_s": 0})), more))
}

#[test]
fn a_time_out_names_the_work_that_it_stopped() {
    for (reply, field) in [
        (hurried_knight(200, 1000, json!({})), "holes"),
        (hurried_knight(8, 300, json!({"exact": true})), "exact"),
        (
            hurried_knight(200, 2, json!({"expected_moves": true})),
            "expected_moves",
        ),
    ] {
        assert_eq!(reply["error"]["field"], field, "{reply}");
        assert!(reply["error"]["message"].as_str().unwrap().contains("time ran out"));
    }
}

#[test]
fn a_claim_shares_the_answer_and_its_clock() {
    // The longest walk whose answer is ready before the clock is read. There is no time to work it out again.
    let is_answered = |moves: &u64| hurried_knight(20, *moves, json!({}))["probability"].is_string();
    let moves = (1..2000).take_while(is_answered).last().unwrap();
    let probability = &hurried_knight(20, moves, json!({}))["probability"];
    assert_eq!(
        hurried_knight(20, moves, json!({"claim": probability}))["verdict"],
        "right"
    );

    let wrong = hurried_knight(20, moves, json!({"claim": "0.987"}));
    assert_eq!(
        (&wrong["probability"], &wrong["verdict"]),
        (probability, &json!("wrong"))
    );
    assert_eq!(
        wrong["remarks"],
        json!(["Time ran out before all the usual mistakes were checked."])
    );
}

#[test]
fn a_gap_has_no_modulus_to_blame() {
    let reply =
        ask(json!({"problem": "gap", "values": [2_000_000_000, 2_000_000_000, 1], "k": 1, "claim": "999999978"}));
    assert_eq!((&reply["verdict"], &reply["causes"]), (&json!("wrong"), &json!([])));
}

#[test]
fn a_flood_of_regions_hides_no_rule_and_gets_a_bounded_reply() {
    let claim = "(0,1)\n".repeat(12_000) + "(0,0) (1,1)";
    let reply = ask(json!({"problem": "partition", "marks": [[0, 0], [1, 1]], "claim": claim}));
    let broken = reply["broken"].as_array().unwrap();
    let reports = |rule: &str| broken.iter().filter(|broken| broken["rule"] == rule).count();
    assert_eq!(
        ["wrong_size", "no_mark", "several_marks"].map(reports),
        [10_000, 10_000, 1]
    );
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    // The browser tests expect the same marks from the wasm build.
    let reply = ask(json!({"problem": "generate", "n": 7, "level": "hard", "seed": 1}));
    assert_eq!(
        (&reply["marks"], &reply["level"]),
        (
            &json!([[0, 0], [0, 6], [1, 0], [2, 6], [3, 1], [3, 2], [5, 6]]),
            &json!("hard")
        )
    );
}

#[test]
fn a_seed_of_a_style_always_gives_the_same_puzzle() {
    // The browser tests expect the same marks from the wasm build.
    let holes = ask(json!({"problem": "generate", "n": 6, "level": "medium", "style": "holes", "seed": 4}));
    assert_eq!(
        holes["marks"],
        json!([[0, 0], [1, 5], [2, 2], [2, 5], [3, 4], [5, 1], [5, 5]])
    );
    let walls = ask(json!({"problem": "generate", "n": 7, "level": "hard", "style": "walls", "seed": 4}));
    assert_eq!(
        walls["marks"],
        json!([[0, 1], [1, 4], [2, 0], [2, 3], [3, 4], [5, 3], [5, 6]])
    );
}

#[test]
fn each_mistake_is_named_by_its_result() {
    let knight = json!({"problem": "knight", "n": 8, "moves": 12, "start": [1, 2]});
    let lockers =
        |coins: Value, withdrawals: u64| json!({"problem": "lockers", "coins": coins, "withdrawals": withdrawals});
    let gap = |values: Value, k: u64| json!({"problem": "gap", "values": values, "k": k});
    let six_moves = json!({"problem": "knight", "n": 8, "moves": 6, "start": [2, 4]});
    let reduced = with(
        lockers(json!([861_407_889]), 861_407_889),
        json!({"modulus": 1_000_000_007}),
    );
    for (request, claim, cause) in [
        (knight.clone(), "0.71557", "equally_likely_paths"),
        (knight.clone(), "2026146048", "not_divided"),
        (knight.clone(), "0.03925949730910361", "moves_off_by_one"),
        (knight.clone(), "0.248607", "may_return"),
        (knight.clone(), "0.01539", "one_based_start"),
        (with(knight.clone(), json!({"moves": 400})), "nan", "out_of_float_range"),
        (
            lockers(json!([2_000_000_000, 2_000_000_000]), 2),
            "-294967296",
            "overflow_32",
        ),
        (
            lockers(json!([891_417_863_491_u64]), 891_417_863_491),
            "6929816318941579878",
            "overflow_64",
        ),
        (lockers(json!([20, 12]), 2), "32", "no_refill"),
        (lockers(json!([20, 12]), 2), "40", "never_decreases"),
        (lockers(json!([1_000_000_000]), 1_000_000_000), "21", "modulus_applied"),
        (
            lockers(json!([891_417_863_491_u64]), 891_417_863_491),
            "3.9731290367587524e+23",
            "float_rounding",
        ),
        (reduced.clone(), "371011776046422105", "modulus_missing"),
        (reduced, "449339669", "float_rounding"),
        (
            json!({"problem": "gap", "values": [1, 2, 3, 9, 10], "k": 4}),
            "5",
            "only_smallest",
        ),
        (six_moves.clone(), "0.1248550", "edge_excluded"),
        (
            with(six_moves.clone(), json!({"moves": 16, "start": [4, 4]})),
            "5.484844721e-07",
            "overflow_32",
        ),
        (
            with(six_moves.clone(), json!({"moves": 31, "start": [6, 4]})),
            "1.309791181e-10",
            "overflow_64",
        ),
        // 8^21 itself wraps to −2^63.
        (
            with(six_moves.clone(), json!({"moves": 21, "start": [6, 4]})),
            "-0.002497257836",
            "overflow_64",
        ),
        (gap(json!([8, 4, 5, 2, 10]), 2), "-17", "sign_kept"),
        (six_moves.clone(), "0.3251190", "edge_included"),
        (six_moves.clone(), "0.0833015", "jump_missing"),
        (six_moves.clone(), "0.2307434", "jump_repeated"),
        (six_moves.clone(), "0.75737", "chance_of_falling"),
        (six_moves, "24.263", "as_percentage"),
        (lockers(json!([20, 12]), 3), "74", "k_off_by_one"),
        (lockers(json!([2]), 5), "0", "below_zero"),
        // 50,000 × 50,001 wraps, though its half would fit.
        (lockers(json!([50_000]), 50_000), "-897458648", "overflow_32"),
        (
            with(lockers(json!([6]), 6), json!({"modulus": 11})),
            "4",
            "halved_after_modulus",
        ),
        (gap(json!([1, 4, 9, 30, 31]), 2), "73", "k_off_by_one"),
        (gap(json!([1, 4, 9, 30, 31]), 2), "47", "only_largest"),
        (gap(json!([1, 4, 9, 30, 31]), 2), "56", "largest_minus_smallest"),
        (gap(json!([1, 3_000_000_000_u64]), 1), "1294967297", "overflow_32"),
    ] {
        let reply = ask(with(request, json!({"claim": claim})));
        assert_eq!(
            (&reply["verdict"], &reply["causes"]),
            (&json!("wrong"), &json!([cause])),
            "{claim}"
        );
    }
    let hidden = ask(with(knight, json!({"moves": 342, "claim": "0.00000"})));
    assert!(
        hidden["verdict"] == "right"
            && hidden["remarks"][0]
                .as_str()
                .unwrap()
                .contains("the answer looks like 0")
    );
    let regions = ask(json!({"problem": "partition", "marks": [[0, 0], [1, 1]], "claim": "[[(0,0),(0,1)],[(1,1)]]"}));
    assert_eq!(
        regions["broken"],
        json!([{"rule": "uncovered", "cells": [[1, 0]]}, {"rule": "wrong_size", "cells": [[1, 1]]}])
    );
}

#[test]
fn a_number_that_no_mistake_gives_speaks_for_itself() {
    // The answers are 0.2426300048… and 57.
    let knight = json!({"problem": "knight", "n": 8, "moves": 6, "start": [2, 4]});
    let lockers = json!({"problem": "lockers", "coins": [20, 12], "withdrawals": 3});
    for (request, claim, clue) in [
        (&knight, "1.7", "A probability cannot be above 1"),
        (&knight, "-0.5", "The answer cannot be negative"),
        (&knight, "nan", "Your answer is not a finite number"),
        (&knight, "0.24", "Your answer may be right, but it has too few digits"),
        (&knight, "0.24263002", "Your answer is right to only 7 digits"),
        (&knight, "0.987", "Try a small case"),
        (&lockers, "58", "Your answer is too large by 1."),
        (&lockers, "50", "Your answer is too small by 7."),
        (&lockers, "57.5", "The answer must be a whole number"),
    ] {
        let reply = ask(with(request.clone(), json!({"claim": claim})));
        let remarks: Vec<String> = serde_json::from_value(reply["remarks"].clone()).unwrap();
        assert_eq!(remarks[0], "None of the usual mistakes gives this number.");
        assert!(remarks[1].starts_with(clue), "{reply}");
        assert!(remarks.last().unwrap().starts_with("Try a small case"), "{reply}");
    }
}

#[test]
fn a_remark_names_the_jump_that_is_missing() {
    let knight = json!({"problem": "knight", "rows": 6, "cols": 7, "moves": 5, "start": [1, 2]});
    let reply = ask(with(knight, json!({"claim": "0.067047119140625"})));
    assert!(
        reply["remarks"][0].as_str().unwrap().contains("the move (+1,-2)"),
        "{reply}"
    );
}

#[test]
fn a_refusal_names_its_field_and_what_is_allowed() {
    let knight = |more: Value| with(json!({"problem": "knight", "n": 3, "moves": 2, "start": [0, 0]}), more);
    let partition = |more: Value| with(json!({"problem": "partition", "marks": [[0, 0], [1, 1]]}), more);
    for (request, field, message) in [
        (knight(json!({"n": 4_294_967_299_u64})), "n", "from 1 to 1,000"),
        (knight(json!({"moves": 2.5})), "moves", "“2.5” is not a whole number"),
        (knight(json!({"moves": "1000000000001"})), "moves", "from 0 to 10^12"),
        (knight(json!({"moves": null})), "moves", "needed"),
        (knight(json!({"start": [3, 0]})), "start", "The rows are 0 to 2"),
        (knight(json!({"start": [0, 0, 0]})), "start", "[row, column]"),
        (knight(json!({"holes": [[0, 0]]})), "start", "is a hole"),
        (
            knight(json!({"moves": 1_000_000, "exact": true})),
            "exact",
            "up to 20,000 moves",
        ),
        (knight(json!({"hole": []})), "problem", "“hole” is not a field"),
        (knight(json!({"text": "3 2 0 0"})), "text", "together with"),
        (knight(json!({"claim": "half"})), "claim", "such as 0.0625"),
        (partition(json!({"rows": 3, "cols": 3})), "marks", "must be a multiple"),
        (partition(json!({"rows": 101, "cols": 2})), "rows", "from 1 to 100"),
        (
            partition(json!({"walls": [[[0, 0], [1, 1]]]})),
            "walls",
            "do not share a side",
        ),
        (partition(json!({"time_limit_s": -1})), "time_limit_s", "seconds"),
        (json!({"problem": "generate", "n": 11}), "n", "from 4 to 10"),
        (
            json!({"problem": "generate", "n": 5, "level": "evil"}),
            "level",
            "easy, medium, hard",
        ),
        (
            json!({"problem": "lockers", "coins": [1, "9".repeat(60)]}),
            "coins",
            "entry 2: this must be a whole number from 0 to 10^18",
        ),
        (
            json!({"problem": "lockers", "coins": vec![0; 1_000_001]}),
            "coins",
            "The limit is 1,000,000",
        ),
        (
            json!({"problem": "gap", "text": "[".repeat(1_000_000)}),
            "text",
            "nested too deeply",
        ),
        (json!({"problem": "chess"}), "problem", "one of knight"),
        (json!([]), "problem", "JSON object"),
    ] {
        let error = &ask(request)["error"];
        assert!(
            error["field"] == field && error["message"].as_str().unwrap().contains(message),
            "{error} lacks {message}"
        );
    }
}

#[test]
fn another_piece_is_read_in_every_form() {
    let corner = json!({"problem": "knight", "n": 8, "moves": 1, "start": [0, 0]});
    for (piece, text, probability) in [
        (json!("king"), "8 1 0 0 piece=King", "0.375"),
        (json!("wazir"), "piece = 0,1\n8 1 0 0", "0.5"),
        (json!([2, 2]), "n=8, k=1, piece=[2, 2], r=0, c=0", "0.25"),
        (json!([1, 3]), "#/knight?n=8&k=1&r=0&c=0&piece=3,1", "0.25"),
    ] {
        let request = with(corner.clone(), json!({"piece": piece}));
        assert_eq!(ask(request.clone())["probability"], probability);
        assert_eq!(
            ask(json!({"problem": "knight", "text": text}))["read_as"],
            request,
            "{text}"
        );
    }
    for piece in [json!("queen"), json!([0, 0]), json!([1, 5]), json!([1, 2, 3])] {
        assert_eq!(
            ask(with(corner.clone(), json!({"piece": piece})))["error"]["field"],
            "piece"
        );
    }
    let counted = ask(with(corner, json!({"piece": "wazir", "claim": "2"})));
    assert!(counted["remarks"][0].as_str().unwrap().contains("Divide by 4"));
}

#[test]
fn a_table_comes_as_rows_within_its_limits() {
    let classic = json!({"problem": "knight", "n": 3, "moves": 2, "start": [0, 0], "table": "position"});
    let rows = json!([["0.03125", "0", "0.015625"], ["0", "0", "0"], ["0.015625", "0", "0"]]);
    assert_eq!(ask(classic.clone())["table"], rows);
    assert_eq!(ask(with(classic, json!({"moves": 1001})))["error"]["field"], "table");
}

#[test]
fn several_cases_each_get_their_reply() {
    let text = "2\n2 1\n5 3\n1 2\n7";
    let reply = ask(json!({"problem": "lockers", "text": text, "claim": "5\n14"}));
    let [first, second] = &reply["cases"].as_array().unwrap()[..] else {
        panic!("{reply}");
    };
    assert_eq!((&first["total"], &first["verdict"]), (&json!("5"), &json!("right")));
    assert_eq!((&second["total"], &second["verdict"]), (&json!("13"), &json!("wrong")));
    assert_eq!(
        second["read_as"],
        json!({"problem": "lockers", "coins": [7], "withdrawals": 2, "claim": "14"})
    );
    let too_few = ask(json!({"problem": "lockers", "text": text, "claim": "5"}));
    assert_eq!(too_few["error"]["field"], "claim");
}

#[test]
fn another_reading_is_offered_where_it_makes_the_claim_right() {
    let offers = |problem: &str, text: &str| ask(json!({"problem": problem, "text": text}))["offers"].clone();
    assert_eq!(offers("knight", "3 1 1 2"), json!(null));
    assert_eq!(offers("knight", "3 1 1 2 => 0.25"), json!(null));
    assert_eq!(offers("knight", "3 1 1 2 => 0.987"), json!(null));
    assert_eq!(
        offers("knight", "3 1 1 2 => 0.0625"),
        json!([{
            "reading": "moves_last_one_based",
            "read_as": {"problem": "knight", "n": 3, "moves": 2, "start": [0, 0], "claim": "0.0625"},
            "answer": "0.0625",
            "verdict": "right",
        }])
    );
    assert_eq!(offers("lockers", "6 1 8\n1")[0]["answer"], "8");

    // The regions count from 1 with the marks.
    let reply = ask(json!({"problem": "partition", "text": "(1,1) (2,2) => [[(1,1),(1,2)],[(2,1),(2,2)]]"}));
    let offer = &reply["error"]["offers"][0];
    assert_eq!(offer["verdict"], "right");
    assert_eq!(ask(offer["read_as"].clone())["verdict"], "right");
}

#[test]
fn many_wrong_claims_on_a_judges_largest_problem_all_get_a_verdict() {
    let text = "Input: 25 100 3 4\nOutput: 0.123456\n".repeat(1000);
    let reply = ask(json!({"problem": "knight", "text": text}));
    let cases = reply["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 1000);
    assert!(cases.iter().all(|case| case["verdict"] == "wrong"));
}

#[test]
fn random_wrong_totals_seldom_get_a_cause() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut blamed = 0;
    for _ in 0..500 {
        let list: Vec<u32> = (0..rng.usize(3..8)).map(|_| rng.u32(1..100)).collect();
        for (request, answer) in [
            (
                json!({"problem": "lockers", "coins": list, "withdrawals": rng.u32(2..9)}),
                "total",
            ),
            (json!({"problem": "gap", "values": list, "k": 2}), "difference"),
        ] {
            let right: u32 = ask(request.clone())[answer].as_str().unwrap().parse().unwrap();
            let reply = ask(with(request, json!({"claim": rng.u32(0..=2 * right).to_string()})));
            blamed += usize::from(reply["causes"].as_array().is_some_and(|causes| !causes.is_empty()));
        }
    }
    assert!(blamed <= 20, "{blamed} of 1000");
}
