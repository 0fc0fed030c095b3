//! The core's tour, a visit at a time; then each block, hook and detour.

use std::rc::Rc;

use anyhow::{Context, Result};

use super::Replay;
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::growing::core_tour::solve;
use crate::lessons::growing::detours::{Side, detours};
use crate::lessons::growing::links::Links;
use crate::lessons::growing::{Growth, core_of, plan};
use crate::page::{Diagram, Role, Scene};
use crate::setup::Setup;
use crate::words::counted;
use crate::words::reasons::why_not;

/// One block: the growth that it belongs to, its band, and its place there.
type Splice = (Growth, i32, i32);

#[derive(Clone)]
struct Growing {
    links: Links,
    core: Rc<[Square]>,
    splices: Rc<[Splice]>,
    /// A moment for each visit of the core, two for each splice, and the end.
    moment: usize,
    /// The detours of the current growth's first block.
    rings: Vec<Vec<Square>>,
    /// The current block's detours, each in the order that the tour takes it.
    routes: Vec<Vec<Square>>,
    /// For each square, the one after it.
    after: Vec<Square>,
}

enum Stage {
    Core(usize),
    Hook(Splice),
    Detour(Splice),
    Finished,
}

/// The tour of the core alone, for a case that is known to have a tour.
pub fn seed(size: Size, start: Square) -> Result<Links> {
    let path = solve(size, core_of(size, start), start, false);
    Ok(Links::of_path(size, &path.context("the core has no tour")?))
}

/// A detour's two parts: the ends of its hook, and the squares between them.
pub fn hook_and_block(ring: &[Square]) -> ([Square; 2], &[Square]) {
    let last = ring.len() - 1;
    ([ring[0], ring[last]], &ring[1..last])
}

pub fn replay(setup: &Setup) -> Result<Box<dyn Replay>> {
    let Setup { size, start, .. } = *setup;
    if let Some(reason) = why_not(size, start, false) {
        let diagram = Diagram::new(size, start).put(start, 1, Role::Knight);
        return Ok(Box::new(Scene::new(diagram, reason)));
    }
    let links = seed(size, start)?;
    let blocks = |growth: Growth| {
        (0..growth.bands).flat_map(move |band| {
            (0..growth.blocks).map(move |block| (growth, band, block))
        })
    };
    let splices = plan(size, core_of(size, start))
        .into_iter()
        .flat_map(blocks)
        .collect();
    let core: Rc<[Square]> = links.walk().collect();
    let mut after = vec![start; size.area()];
    core.windows(2).for_each(|two| after[size.index(two[0])] = two[1]);
    let (moment, rings, routes) = Default::default();
    Ok(Box::new(Growing {
        links,
        core,
        splices,
        moment,
        rings,
        routes,
        after,
    }))
}

impl Growing {
    fn stage(&self) -> Stage {
        let Some(grown) = self.moment.checked_sub(self.core.len()) else {
            return Stage::Core(self.moment);
        };
        match self.splices.get(grown / 2) {
            Some(&splice) if grown % 2 == 0 => Stage::Hook(splice),
            Some(&splice) => Stage::Detour(splice),
            None => Stage::Finished,
        }
    }

    fn cut_hooks(&mut self, (growth, band, block): Splice) {
        if (band, block) == (0, 0) {
            self.rings = detours(&self.links, growth.edge);
        }
        let route = |ring: &Vec<Square>| {
            let mut route: Vec<_> = ring
                .iter()
                .map(|&at| jump(at, growth.shift(band, block)))
                .collect();
            if self.after[self.links.size.index(route[0])]
                != route[route.len() - 1]
            {
                route.reverse();
            }
            route
        };
        self.routes = self.rings.iter().map(route).collect();
    }
}

impl Replay for Growing {
    fn advance(&mut self) -> bool {
        if let Stage::Finished = self.stage() {
            return false;
        }
        self.moment += 1;
        match self.stage() {
            Stage::Hook(splice) => self.cut_hooks(splice),
            Stage::Detour((growth, band, block)) => {
                for two in
                    self.routes.iter().flat_map(|route| route.windows(2))
                {
                    self.after[self.links.size.index(two[0])] = two[1];
                }
                let stamp = self.links.stamp(&self.rings);
                self.links.flip(&stamp, growth.shift(band, block));
            }
            _ => {}
        }
        true
    }

    fn words(&self) -> String {
        let size = self.links.size;
        let name = |square: &Square| size.name(*square);
        match self.stage() {
            Stage::Core(place) => {
                let core = core_of(size, self.links.start).size;
                let mut here = format!(
                    "Visit {}, {}.",
                    place + 1,
                    name(&self.core[place])
                );
                if place == 0 {
                    here = format!(
                        "First, the {core} core round the start. {here}"
                    );
                }
                match self.core.get(place + 1) {
                    Some(next) => format!(
                        "{here} On to {}, as the search of the core found.",
                        name(next)
                    ),
                    None => format!("{here} The core is solved."),
                }
            }
            Stage::Hook(splice) => {
                let hook = |ring: &Vec<Square>| {
                    let ([from, to], _) = hook_and_block(ring);
                    format!("{} to {}", name(&from), name(&to))
                };
                let side = match splice.0.edge.side {
                    Side::Up => "up",
                    Side::Down => "down",
                    Side::Left => "left",
                    Side::Right => "right",
                };
                let hooks: Vec<_> = self.routes.iter().map(hook).collect();
                let hooks = hooks.join(", and the one from ");
                format!("To grow {side}, cut the hook from {hooks}.")
            }
            Stage::Detour(_) => {
                let route = |ring: &Vec<Square>| {
                    ring.iter().map(name).collect::<Vec<_>>().join(" ")
                };
                let routes: Vec<_> =
                    self.routes.iter().map(route).collect();
                let routes = routes.join(", and its mirror ");
                format!("Splice in the detour {routes}.")
            }
            Stage::Finished => format!(
                "The tour is complete: {}.",
                counted(size.area(), "square")
            ),
        }
    }

    fn scene(&self) -> Scene {
        Scene::new(self.diagram(), self.words())
    }
}

impl Growing {
    fn diagram(&self) -> Diagram {
        let board = self.links.numbered();
        let is_spliced = match self.stage() {
            Stage::Hook(_) => false,
            Stage::Detour(_) => true,
            Stage::Finished => return Diagram::of_board(&board),
            Stage::Core(place) => {
                let (here, so_far) = (self.core[place], place as u32 + 1);
                let next = self.core.get(place + 1).copied();
                return Diagram::new(board.size, here)
                    .visits(|at| board.visit(at).filter(|&n| n <= so_far))
                    .put(here, so_far, Role::Knight)
                    .put_each(next.as_slice(), Role::Chosen, |_| "*")
                    .explain(Role::Knight, "the knight")
                    .explain(Role::Chosen, "the next square");
            }
        };
        let rings = &self.routes;
        let focus = rings.first().map_or(self.links.start, |ring| ring[0]);
        let mut diagram = Diagram::new(board.size, focus)
            .visits(|square| board.visit(square));
        for ring in rings {
            let (hook, block) = hook_and_block(ring);
            diagram = if is_spliced {
                diagram.pick_out(block, Role::Choice)
            } else {
                diagram.put_each(block, Role::Choice, |_| "*").jumps(
                    hook[0],
                    &[hook[1]],
                    Role::Chosen,
                )
            };
            diagram = diagram.pick_out(&hook, Role::Chosen);
        }
        diagram
            .explain(Role::Chosen, "an end of a hook")
            .explain(Role::Choice, "the new block")
    }
}
