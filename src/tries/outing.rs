//! The game, from a given position. Any legal move is accepted, and the aim is
//! to get as far as a known walk does.

use crate::game::{Game, illegality};
use crate::lessons::board::{Board, Size, Square};
use crate::page::{Puzzle, Scene};
use crate::words::counted;

pub struct Outing {
    size: Size,
    /// The known walk. The first `given` squares are visited already.
    path: Vec<Square>,
    given: usize,
    /// What a lesson adds to each position.
    pub remark: fn(&Board, Scene) -> Scene,
}

impl Outing {
    pub fn new(walk: &Board, given: usize) -> Outing {
        let mut path: Vec<_> =
            walk.size.squares().filter(|&at| !walk.is_free(at)).collect();
        path.sort_by_key(|&at| walk.visit(at));
        Outing { size: walk.size, path, given, remark: |_, scene| scene }
    }

    fn game(&self, picks: &[Square]) -> Game {
        let mut game = Game::new(self.size, self.path[0]);
        for &to in self.path[1..self.given].iter().chain(picks) {
            _ = game.jump_to(to);
        }
        game
    }

    fn can_finish(&self, game: &mut Game) -> bool {
        game.path.len() == self.path.len()
            || game.choices().into_iter().any(|to| {
                _ = game.jump_to(to);
                let can = self.can_finish(game);
                game.undo();
                can
            })
    }
}

impl Puzzle for Outing {
    fn scene(&self, picks: &[Square]) -> Scene {
        let game = self.game(picks);
        let mut words = game.state();
        if game.choices().is_empty() && !self.is_solved(picks) {
            let is_lost = |&made: &usize| {
                !self.can_finish(&mut self.game(&picks[..made]))
            };
            let made =
                (1..picks.len()).find(is_lost).unwrap_or(picks.len());
            words += &format!(
                " It was lost at visit {}, {}. Undo {}, and try another way.",
                self.given + made,
                self.size.name(picks[made - 1]),
                counted(picks.len() + 1 - made, "move")
            );
        }
        (self.remark)(
            &game.board,
            Scene::new(game.diagram(None, false), words),
        )
    }

    fn objection(&self, picks: &[Square], pick: Square) -> Option<String> {
        let game = self.game(picks);
        illegality(&game.board, game.here(), pick)
    }

    fn is_solved(&self, picks: &[Square]) -> bool {
        self.given + picks.len() == self.path.len()
    }

    fn worked(&self) -> Vec<Square> {
        self.path[self.given..].into()
    }

    fn needs_undo(&self) -> bool {
        true
    }
}
