//! What the command line supplies where a row is silent.

use std::time::Duration;

use sixfold_analysis::Reason;
use sixfold_proto::v1::{self, AnalyzeRequest};
use sixfold_queue::chunks::effort;
use sixfold_rules::{Game, Setup};

use crate::item::Item;
use crate::{Error, frozen};

/// Every request must fit in a message to a server or the broker.
const MAX_REQUEST_BYTES: usize = 256 << 10;
const OPTIONS: [&str; 9] =
    ["game", "turn", "size", "penalty", "layout", "blocked", "balance", "notation", "holes"];

#[derive(Clone)]
pub struct Defaults {
    pub setup: Setup,
    limits: v1::Limits,
    options: v1::Options,
}

impl Defaults {
    /// Refuses an option that no game would take, since it would be ignored on every row.
    pub fn new(request: AnalyzeRequest) -> Result<Self, Error> {
        let setup = start_of(&request.setup.unwrap_or_default());
        let games = match setup.game.as_str() {
            "" => Game::ALL.iter().map(Game::to_string).collect(),
            named => vec![named.to_owned()],
        };
        for option in OPTIONS {
            let start = |game: &String| {
                let mut alone = Setup { game: game.clone(), ..Setup::default() };
                borrow("notation", &mut alone, &setup);
                borrow(option, &mut alone, &setup);
                alone.start()
            };
            let mut complaints: Vec<_> =
                games.iter().filter_map(|game| start(game).err()).collect();
            if complaints.len() == games.len() {
                // A game that has the option says more about its value than one that has not.
                complaints.sort_by_key(|error| error.message.contains("is an option of"));
                return Err(Error::Usage(complaints.remove(0).message));
            }
        }
        let (limits, options) = (request.limits, request.options);
        Ok(Self { setup, limits: limits.unwrap_or_default(), options: options.unwrap_or_default() })
    }

    pub fn complete(&self, mut item: Item) -> Item {
        if item.bytes() + item.column_bytes() > MAX_REQUEST_BYTES {
            (item.id, item.columns) = (item.line.to_string(), Vec::new());
            let problem = format!("an item takes at most {MAX_REQUEST_BYTES} bytes");
            return item.refused(Reason::OverLimit, problem);
        }
        let Ok(request) = &mut item.request else { return item };
        let game = self.complete_setup(request.setup.get_or_insert_default());
        let limits = request.limits.filter(|own| *own != v1::Limits::default());
        let limits = *request.limits.insert(limits.unwrap_or(self.limits));
        if let Some(setup) = request.setup.as_ref().filter(|setup| !setup.moves.is_empty()) {
            let assumed = sixfold_analysis::rules_setup(setup.clone()).assumption();
            item.notes.extend(assumed.map(|assumed| format!("In some rows {assumed}.")));
        }
        let speed = game.map(frozen::nodes_per_second);
        item.effort = speed.map_or(Duration::ZERO, |speed| effort(limits, speed));
        self.complete_options(request.options.get_or_insert_default());
        item
    }

    fn complete_options(&self, own: &mut v1::Options) {
        own.lines = if own.lines == 0 { self.options.lines } else { own.lines };
        own.seed = if own.seed == 0 { self.options.seed } else { own.seed };
        own.explain |= self.options.explain;
    }

    /// Fills in the defaults that suit the row, and tells its game if it has a valid start.
    fn complete_setup(&self, row: &mut v1::Setup) -> Option<Game> {
        let own = start_of(row);
        let (setup, game) = match self.fit(&own, &OPTIONS) {
            // A position may tell of another game than the default one.
            (setup, None) if own.game != setup.game => match self.fit(&own, &OPTIONS[1..]) {
                (_, None) => (setup, None),
                other_game => other_game,
            },
            fitted => fitted,
        };
        let Setup { game: name, turn, size, penalty, layout, blocked, balance, .. } = setup;
        let rest =
            v1::Setup { notation: setup.notation, holes: setup.holes, ..std::mem::take(row) };
        *row = v1::Setup { game: name, turn, size, penalty, layout, blocked, balance, ..rest };
        game
    }

    /// Borrows these options, but for those that the game lacks or the position text gives.
    fn fit(&self, own: &Setup, options: &[&str]) -> (Setup, Option<Game>) {
        let mut setup = own.clone();
        let mut borrowed = options.to_vec();
        borrowed.retain(|option| borrow(option, &mut setup, &self.setup));
        match setup.start() {
            Ok(start) => (setup, Some(start.game())),
            Err(error) => match borrowed.iter().position(|&option| error.field == Some(option)) {
                Some(unfit) => {
                    borrowed.remove(unfit);
                    self.fit(own, &borrowed)
                }
                None => (setup, None),
            },
        }
    }
}

fn start_of(setup: &v1::Setup) -> Setup {
    Setup { moves: Vec::new(), pending: Vec::new(), ..sixfold_analysis::rules_setup(setup.clone()) }
}

/// Copies one of [`OPTIONS`] if `setup` leaves it out, and tells whether that changed anything.
fn borrow(option: &str, setup: &mut Setup, defaults: &Setup) -> bool {
    fn fill<T: Clone + Default + PartialEq>(own: &mut T, default: &T) -> bool {
        let fills = *own == T::default() && *default != T::default();
        if fills {
            own.clone_from(default);
        }
        fills
    }
    match option {
        "game" => fill(&mut setup.game, &defaults.game),
        "turn" => fill(&mut setup.turn, &defaults.turn),
        "size" => fill(&mut setup.size, &defaults.size),
        "penalty" => fill(&mut setup.penalty, &defaults.penalty),
        "layout" => fill(&mut setup.layout, &defaults.layout),
        "blocked" => fill(&mut setup.blocked, &defaults.blocked),
        "notation" => fill(&mut setup.notation, &defaults.notation),
        "holes" => fill(&mut setup.holes, &defaults.holes),
        _ => fill(&mut setup.balance, &defaults.balance),
    }
}
