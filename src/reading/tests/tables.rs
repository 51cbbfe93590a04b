//! Tables with a header.

use super::{assert_reads, knight, lockers, partition, refusal};
use crate::reading::fields::Kind;
use crate::reading::misread::Trouble;

#[test]
fn labels_and_cells_may_hold_anything() {
    assert_reads(
        lockers(&[1500, 70], 2),
        &[
            "locker,coins\nEast hall,1500\nHall 2 (old :),70\n",
            "locker,coins\n\"Hall, east\",\"1,500\"\n\"The \"\"70\"\" club\",70\n",
            "locker,coins\n\"Two\nlines\",1500\nB,70",
            "Report,,\n,,\nName,Coins (each),Note\nA,1500,\nB,70,5 spare\nTotal,1570,",
            "Locker\tCoins\nRoom 12\t1,500\nRoom 13\t70",
            "locker;coins\nA;1 500\n;\nB;70",
            ",coins\n0,1500\n1,70",
            "| locker | coins |\n|---|--:|\n| Hall 1 | 1,500 |\n| Hall 2 | 70 |",
            "locker,coins\nJ,1500\nK,70",
        ],
    );
    assert_reads(
        lockers(&[1500, 70], 9),
        &["k = 9\nlocker,coins\nA,1500\nB,70", "locker,coins\nA,1500\nB,70\nk,9"],
    );
    assert_reads(partition(&[[0, 0], [1, 1]]), &["name,row,col\nMark 1,0,0\nMark 2,1,1"]);
    assert_reads(
        knight(8, 3, [6, 4]),
        &["n,k,start\n8,3,(6,4)", "n,k,start\n8,3,e2", "n k r c\n8 3 6 4"],
    );
}

#[test]
fn a_row_without_its_number_is_named() {
    let refusal = |text: &str| refusal(Kind::Lockers, text);
    let not_whole = |text: &str| Trouble::NotWhole(text.into());
    assert_eq!(refusal("locker,coins\nA,NaN\nB,5\nC,6"), not_whole("NaN").at(2));
    assert_eq!(refusal("locker,coins\nA,5\n\nB,#N/A"), not_whole("#N/A").at(4));
    assert_eq!(refusal("locker,coins\nA,unknown\nB,5"), not_whole("unknown").at(2));
    assert_eq!(refusal("locker,coins\nA,\nB,5"), Trouble::EmptyCell("A,".into()).at(2));
    assert_eq!(
        refusal("locker,coins\nA,5\nHall 2"),
        Trouble::EmptyCell("Hall 2".into()).at(3)
    );
    assert_eq!(
        refusal("locker,coins\nHall 2\nA,5"),
        Trouble::EmptyCell("Hall 2".into()).at(2)
    );
    assert_eq!(
        refusal("locker,coins\nA,5\nB,1,500"),
        Trouble::Ragged { expected: 2, found: 3 }.at(3)
    );
    assert_eq!(refusal("coins,locker\n5,\"A\n6,B"), Trouble::OpenQuote.at(2));
    assert_eq!(refusal("NaN\n5\n6"), Trouble::NotUnderstood("NaN".into()).at(1));
}
