//! The choice of piece.

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::puzzles::knight::Piece;
use crate::reading::fields::Field;
use crate::ui::controls::choices::select;
use crate::ui::page_props::PageProps;
use crate::words::{Language, Phrase, Wording};

pub fn chooser(page: &PageProps, piece: Piece) -> Html {
    let language = page.language;
    let named = Piece::NAMED.map(|(_, piece)| piece);
    let pieces = named
        .into_iter()
        .chain(Piece::all().filter(|piece| !named.contains(piece)));
    let choices = pieces.map(|piece| (piece, name(language, piece))).collect();
    // A link without a piece has the knight.
    let choose = page.send(|piece: Piece| match piece {
        Piece::KNIGHT => Edit::Set(Field::Piece, String::new()),
        _ => Edit::Set(Field::Piece, piece.to_string()),
    });
    html! {
        <div class="piece">{select(language.text(Phrase::FieldPiece), choices, piece, choose)}</div>
    }
}

fn name(language: Language, piece: Piece) -> String {
    format!("{}: {}", Field::Piece.words(language), piece.words(language))
}
