//! One puzzle being played: the game with its history, the tool in hand, and the help that is shown.
//! Every move is saved, and other tabs on the same puzzle share their moves.

use std::rc::Rc;

use super::hint::{HintStage, HintStep};
use super::remark::Remark;
use super::replay::{Replay, ReplayPosition};
use crate::model::game::spent::Spent;
use crate::model::game::{Game, PlayTool, Standing, saved, stored_games};
use crate::model::picture::regions::RegionScene;
use crate::model::store::{Store, Unavailable};
use crate::model::stroke::Stroke;
use crate::model::tasks::{HintTask, Walkthrough, WalkthroughTask};
use crate::model::undo::{Burst, Undo};
use crate::puzzles::partition::play::hint::{Hint, Mistake, Unsettled};
use crate::puzzles::partition::{Layout, Puzzle, Region};
use crate::words::Language;

#[derive(Clone, PartialEq)]
pub struct Round {
    pub puzzle: Rc<Puzzle>,
    pub games: Undo<Rc<Game>>,
    pub tool: PlayTool,
    /// The region that a stroke from an empty cell paints.
    pub brush: Region,
    pub help: Help,
    /// How often "Watch it solve" has been pressed: each press starts playing afresh.
    pub replays: u32,
    pub spent: Spent,
    /// Restart sets the clock back after a win, so Undo needs these to bring the win back as it was.
    restarted_wins: Vec<Win>,
    /// Another window has counted the current second already.
    is_second_counted: bool,
    pub storage_trouble: Option<StorageTrouble>,
}

/// A finished game in the history, and what it took.
#[derive(Clone, PartialEq)]
struct Win {
    game: Rc<Game>,
    spent: Spent,
}

/// The help that was asked for. Any change to the game ends it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    None,
    Hint(HintStage),
    /// The board shows the way to a solution, and leaves the game alone.
    Replay(ReplayPosition),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageTrouble {
    Damaged,
    NotSaved,
}

#[derive(Clone)]
pub enum RoundAction {
    ChooseTool(PlayTool),
    Stroke(Stroke),
    Undo,
    Redo,
    Restart,
    /// Marks the point that a guess can go back to.
    StartGuess,
    KeepGuess,
    DropGuess,
    /// The hint's button was pressed while it showed this.
    PressHint(HintStep),
    StartReplay,
    SeekReplay(ReplayPosition),
    BackToGame,
    /// The puzzle is opened in the solver, which shows its solution.
    OpenInSolver,
    /// A second has passed with the page in view.
    Tick,
    /// Another tab stored this text under this key.
    Stored {
        key: String,
        text: String,
    },
}

impl Round {
    /// Goes on with the puzzle's saved game, if it has one.
    pub fn resume(puzzle: Rc<Puzzle>, store: &dyn Store) -> Self {
        let mut game = Game::start(&puzzle);
        let mut storage_trouble = None;
        match store.load(&saved::key(&puzzle)) {
            Ok(None) => {}
            Ok(Some(text)) => match saved::read(&puzzle, &text) {
                Some(restored) => game = restored.guessing_from(stored_games::before_guess(store, &puzzle)),
                None => storage_trouble = Some(StorageTrouble::Damaged),
            },
            Err(Unavailable) => storage_trouble = Some(StorageTrouble::NotSaved),
        }
        Self {
            spent: stored_games::spent_on(store, &puzzle).unwrap_or_default(),
            puzzle,
            games: Undo::new(Rc::new(game)),
            tool: PlayTool::Paint,
            brush: Region::new(0),
            help: Help::None,
            replays: 0,
            restarted_wins: Vec::new(),
            is_second_counted: false,
            storage_trouble,
        }
    }

    pub fn game(&self) -> &Game {
        self.games.now()
    }

    pub fn reduce(&mut self, action: RoundAction, store: &dyn Store) {
        let game_before = self.games.now().clone();
        let is_own = !matches!(action, RoundAction::Stored { .. });
        let spent_before = self.spent;
        self.act(action);

        let has_moved = *self.games.now() != game_before;
        if has_moved {
            self.help = Help::None;
        }
        if has_moved && is_own {
            self.save(store);
        }
        if is_own && (has_moved || self.spent != spent_before) {
            // Saving the game says so if storage is out of order.
            let _ = stored_games::put_spent(store, &self.puzzle, self.spent);
        }
    }

    fn act(&mut self, action: RoundAction) {
        match action {
            RoundAction::ChooseTool(tool) => self.tool = tool,
            RoundAction::Stroke(stroke) => self.stroke(&stroke),
            RoundAction::Undo => self.undo(),
            RoundAction::Redo => self.redo(),
            RoundAction::Restart => self.restart(),
            RoundAction::StartGuess if self.game().is_guessing() => {}
            RoundAction::StartGuess => self.play(self.game().guessing_from(Some(self.games.now().clone()))),
            RoundAction::KeepGuess => self.play(self.game().guessing_from(None)),
            RoundAction::DropGuess => {
                if let Some(before) = self.game().before_guess.as_deref() {
                    self.play(before.clone());
                }
            }
            RoundAction::OpenInSolver => self.see_solution(),
            RoundAction::Tick => {
                let is_counted = std::mem::take(&mut self.is_second_counted);
                if self.is_timed() && !is_counted {
                    self.spent.seconds = self.spent.seconds.saturating_add(1);
                }
            }
            RoundAction::PressHint(step) => self.press_hint(&step),
            RoundAction::StartReplay => {
                self.replays += 1;
                self.show_replay(ReplayPosition::After(0));
            }
            RoundAction::SeekReplay(position) => self.show_replay(position),
            RoundAction::BackToGame => self.help = Help::None,
            RoundAction::Stored { key, text } => self.take_stored(&key, &text),
        }
    }

    fn take_stored(&mut self, key: &str, text: &str) {
        let own_key = saved::key(&self.puzzle);
        let stored = saved::read(&self.puzzle, text);
        let mut game = self.game().clone();
        if key == own_key {
            game = stored.map_or(game.clone(), |stored| stored.guessing_from(game.before_guess));
        } else if key == saved::guess_key(&own_key) {
            game.before_guess = stored.map(Rc::new);
        } else if key == Spent::key(&own_key) {
            let spent = Spent::read(text).unwrap_or(self.spent);
            self.is_second_counted |= spent.seconds > self.spent.seconds;
            self.spent = spent;
        }
        if game != *self.game() {
            self.play(game);
        }
    }

    fn restart(&mut self) {
        if self.is_won() {
            self.restarted_wins.push(Win {
                game: self.games.now().clone(),
                spent: std::mem::take(&mut self.spent),
            });
        }
        self.play(Game::start(&self.puzzle));
    }

    /// The win on the board, if Restart has followed it.
    fn restarted_win(&self) -> Option<&Win> {
        let is_shown = |win: &&Win| Rc::ptr_eq(&win.game, self.games.now());
        self.restarted_wins.iter().find(is_shown)
    }

    fn undo(&mut self) {
        self.games.undo();
        if let Some(win) = self.restarted_win() {
            self.spent = win.spent;
        }
    }

    fn redo(&mut self) {
        if self.games.can_redo() && self.restarted_win().is_some() {
            self.spent = Spent::default();
        }
        self.games.redo();
    }

    fn show_replay(&mut self, position: ReplayPosition) {
        self.help = Help::Replay(position);
        self.see_solution();
    }

    fn see_solution(&mut self) {
        self.spent.has_seen_solution |= !self.is_won();
    }

    fn play(&mut self, game: Game) {
        self.games.change(Rc::new(game), Burst::Alone);
        self.help = Help::None;
    }

    /// A stroke that starts on a region, painted or fenced in, picks it up as the brush.
    fn stroke(&mut self, stroke: &Stroke) {
        if self.is_replaying() || stroke.size != self.puzzle.size() {
            return;
        }
        let burst = Burst::Stroke(stroke.number);
        let before = self.games.before(burst);
        // A finished game is left by Undo or Restart, and not by a stray finger.
        if before.standing(&self.puzzle).is_won() {
            return;
        }
        if self.tool == PlayTool::Paint
            && let Some(region) = before.standing(&self.puzzle).owners[stroke.size.index(stroke.first_cell())]
        {
            self.brush = region;
            // A press only picks up a region that is fenced in.
            if stroke.cells.len() == 1 && before.owner(&self.puzzle, stroke.first_cell()).is_none() {
                return;
            }
        }
        let after = before.after(&self.puzzle, self.tool, self.brush, stroke);
        self.games.change(Rc::new(after), burst);
    }

    /// One button leads through a hint's stages: where to look, why, and the move.
    fn press_hint(&mut self, step: &HintStep) {
        // A move since the hint was drawn has ended it.
        if *step != HintStep::Unasked && !matches!(self.help, Help::Hint(_)) {
            return;
        }
        match step {
            HintStep::Unasked => {
                // A second press while the hint is worked out asks for no other.
                if self.help == Help::None {
                    self.spent.hints = self.spent.hints.saturating_add(1);
                }
                self.help = Help::Hint(HintStage::Where);
            }
            HintStep::Where(_) => self.help = Help::Hint(HintStage::Why),
            HintStep::Why(deduction) | HintStep::Reveal(deduction) => {
                self.play(self.game().following(&self.puzzle, std::slice::from_ref(deduction)));
            }
            HintStep::Mistake(Mistake { cells, borders, .. }) => {
                self.play(self.game().erasing(&self.puzzle, cells, borders));
            }
            HintStep::Unsettled(_) | HintStep::Unsolvable => self.help = Help::None,
        }
    }

    fn save(&mut self, store: &dyn Store) {
        self.storage_trouble = match stored_games::put(store, &self.puzzle, self.game()) {
            Ok(()) => None,
            Err(Unavailable) => Some(StorageTrouble::NotSaved),
        };
    }

    /// The hint to work out, while one is asked for.
    pub fn hint_task(&self) -> Option<HintTask> {
        let Help::Hint(_) = self.help else { return None };
        Some(HintTask {
            puzzle: self.puzzle.clone(),
            painted: self.game().painted.clone(),
            borders: self.game().borders.clone(),
        })
    }

    /// The steps to work out, while a replay is shown.
    pub fn walkthrough_task(&self) -> Option<WalkthroughTask> {
        let Help::Replay(_) = self.help else { return None };
        Some(WalkthroughTask(self.puzzle.clone()))
    }

    /// What the hint shows, given the output of its task.
    pub fn hint_step(&self, hint: Option<&Result<Hint, Unsettled>>) -> HintStep {
        match (self.help, hint) {
            (Help::Hint(stage), Some(hint)) => HintStep::new(stage, hint),
            _ => HintStep::Unasked,
        }
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.help, Help::Replay(_))
    }

    /// The replay, while one is shown, given the output of its task.
    pub fn replay<'a>(&self, walkthrough: Option<&'a Walkthrough>) -> Option<Replay<'a>> {
        let Help::Replay(position) = self.help else { return None };
        Some(Replay { position, walkthrough })
    }

    /// How the game on the board stands: the replay's if there is one, and otherwise the player's.
    pub fn standing(&self, replay: Option<Replay>) -> Standing {
        match replay {
            Some(replay) => replay.game(&self.puzzle).standing(&self.puzzle),
            None => self.game().standing(&self.puzzle),
        }
    }

    /// Whether the board shows a game that the player has won. A replay never is one.
    pub fn shows_win(&self) -> bool {
        !self.is_replaying() && self.is_won()
    }

    /// Whether the player has made a move, or has had help.
    pub fn is_begun(&self) -> bool {
        !self.game().is_untouched(&self.puzzle) || self.spent.has_had_help()
    }

    pub fn is_won(&self) -> bool {
        self.standing(None).is_won()
    }

    /// Whether the clock runs.
    pub fn is_timed(&self) -> bool {
        !self.is_replaying() && !self.is_won()
    }

    /// What is said of the board: the replay's step, or else the hint, or else a violation.
    pub fn remark(&self, hint: &HintStep, replay: Option<Replay>, language: Language) -> Remark {
        if let Some(replay) = replay {
            return replay.remark(language);
        }
        match hint.remark(&self.puzzle, self.game(), language) {
            Some(remark) => remark,
            None => Remark::of_violations(&self.puzzle, &self.standing(None).violations, language),
        }
    }

    /// The board: the replay if there is one, and otherwise the game. It carries the remark's signs.
    pub fn scene(&self, remark: &Remark, replay: Option<Replay>) -> RegionScene {
        let layout = Rc::new(Layout::clone(&self.puzzle));
        let game = replay.map_or_else(|| self.game().clone(), |replay| replay.game(&self.puzzle));
        let standing = game.standing(&self.puzzle);
        let scene = RegionScene::playing(layout, &game, &standing).pointing(remark.signs.clone());
        // A guess that wins is a guess no longer.
        match game.before_guess.as_deref().filter(|_| !standing.is_won()) {
            Some(before) => scene.guessed_since(before, &before.standing(&self.puzzle)),
            None => scene,
        }
    }
}
