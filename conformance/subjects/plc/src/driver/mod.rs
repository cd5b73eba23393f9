//! The driver, which turns a PLC's registers into a [`Subject`].

mod panel;
mod player;
mod port;
#[cfg(test)]
mod tests;

use std::time::Duration;

use shinpan_spec::{Piece, Position, Square, Variant};
use shinpan_subject::{Answer, Feature, GameResult, Hello, Op, Outcome, Query, Subject, Trouble};

use crate::slmp::{self, Client};
use crate::{Extras, Plc, Program, RegisterMap};
use panel::Panel;
use player::{Game, Player};
use port::Port;

/// Puts questions to a PLC by pressing its squares and reading its registers. It repairs no answer.
///
/// ```
/// use shinpan_plc::{Driver, Program, RegisterMap};
/// use shinpan_spec::Variant;
/// use shinpan_subject::{Query, Subject};
///
/// let variants = vec![Variant::load("shogi-plc")?];
/// let mut plc = Driver::in_process(Program::Published, RegisterMap::standard(), variants);
/// let promoted_knight = Query::new("shogi-plc", "k8/9/9/9/4+N4/9/9/9/K8 b - 1", Vec::new());
/// assert!(plc.legal(&promoted_knight, "5e4e")?);
/// assert!(!plc.legal(&promoted_knight, "5e6e")?); // The table lacks a sideways step: in the model, the left.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Driver {
    name: String,
    variants: Vec<Variant>,
    player: Player,
}

/// What a PLC's panel shows at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The board and hands. Its side to move means nothing unless `has_turn`.
    pub position: Position,
    /// Whether the map has a register for the side to move.
    pub has_turn: bool,
    /// The selected piece.
    pub selected: Option<Piece>,
    /// Where it can go.
    pub reachable: Vec<Square>,
    /// Whether the PLC is asking about promotion.
    pub asking: bool,
    /// The result, if the map has a register for it.
    pub result: Option<GameResult>,
}

impl Driver {
    /// Drives the model in this process, holding it to `variants`. The model gets only the extras that the map uses.
    pub fn in_process(program: Program, map: RegisterMap, variants: Vec<Variant>) -> Driver {
        let plc = Plc::with_extras(program, Extras { load: map.can_load(), handshake: map.file.handshake });
        Driver::over(Box::new(plc), format!("plc-{program}"), map, variants, Duration::ZERO)
    }

    /// Drives the PLC at `HOST:PORT` over SLMP. `timeout` bounds each exchange and each press.
    ///
    /// A host that is not loopback is refused before it is even looked up, unless `allow_remote`. Nothing is written
    /// until a question other than `hello` is asked, and then only what [`RegisterMap::describe_writes`] lists.
    pub fn connect(
        address: &str,
        map: RegisterMap,
        variants: Vec<Variant>,
        allow_remote: bool,
        timeout: Duration,
    ) -> Result<Driver, slmp::Error> {
        let client = Client::connect(address, allow_remote, timeout)?;
        Ok(Driver::over(Box::new(client), format!("PLC at {address}"), map, variants, timeout))
    }

    fn over(port: Box<dyn Port>, name: String, map: RegisterMap, variants: Vec<Variant>, patience: Duration) -> Driver {
        Driver { name, variants, player: Player::new(Panel::new(port, map, patience)) }
    }

    /// Reads the live registers as a game of one of the driver's variants. It writes nothing.
    pub fn view(&mut self, variant: &str) -> Answer<View> {
        let board = self.variant(variant)?.board();
        let panel = &mut self.player.panel;
        panel.forget_the_board();
        let unknown = |code| Trouble::Error(format!("the selection is H{code:04X}, which is no piece in the map"));
        let selected = panel.selection()?.map(|code| panel.map.piece_of(code).ok_or_else(|| unknown(code)));
        Ok(View {
            position: panel.image()?.position(board, &panel.map)?,
            has_turn: panel.map.file.turn.is_some(),
            selected: selected.transpose()?,
            reachable: panel.reachable(board)?,
            asking: panel.is_asking()?,
            result: panel.result()?,
        })
    }

    fn map(&self) -> &RegisterMap {
        &self.player.panel.map
    }

    fn variant(&self, id: &str) -> Answer<&Variant> {
        let variant = self.variants.iter().find(|variant| variant.id() == id).ok_or(Trouble::Unsupported)?;
        RegisterMap::check_board(variant).map_err(Trouble::Error)?;
        Ok(variant)
    }

    fn game(&self, at: &Query) -> Answer<Game> {
        let variant = self.variant(&at.variant)?.clone();
        let board = variant.board();
        let first = board.read_position(&at.position).map_err(Trouble::error)?;
        let moves = at.moves.iter().map(|mv| board.read_move(mv).map_err(Trouble::error)).collect::<Answer<_>>()?;
        Ok(Game { variant, first, moves })
    }

    fn needs_turn(&self) -> Answer<()> {
        self.map().file.turn.as_ref().map(drop).ok_or(Trouble::Unsupported)
    }
}

impl Subject for Driver {
    fn hello(&mut self) -> Answer<Hello> {
        let map = self.map();
        self.variants.iter().try_for_each(|variant| map.check_holds(variant)).map_err(Trouble::Error)?;
        let has_turn = map.file.turn.is_some();
        let ops = [
            has_turn.then_some(Op::Start),
            Some(Op::Moves),
            Some(Op::Legal),
            has_turn.then_some(Op::Play),
            map.file.winner.is_some().then_some(Op::Outcome),
        ];
        let features = [map.file.no_king.then_some(Feature::NoKing), (!map.can_load()).then_some(Feature::StartOnly)];
        Ok(Hello::new(&self.name, format!("(map {})", map.file.name))
            .variants(self.variants.iter().map(Variant::id))
            .ops(ops.into_iter().flatten())
            .features(features.into_iter().flatten()))
    }

    fn start(&mut self, variant: &str) -> Answer<String> {
        self.needs_turn()?;
        let board = self.variant(variant)?.board();
        Ok(self.player.new_game()?.position(board, self.map())?.to_string())
    }

    fn moves(&mut self, at: &Query) -> Answer<Vec<String>> {
        let game = self.game(at)?;
        Ok(self.player.moves(&game)?.into_iter().map(|mv| game.variant.board().write_move(mv)).collect())
    }

    fn legal(&mut self, at: &Query, mv: &str) -> Answer<bool> {
        let game = self.game(at)?;
        self.player.accepts(&game, game.variant.board().read_move(mv).map_err(Trouble::error)?)
    }

    /// The PLC counts no moves, so the move number is always 1.
    fn play(&mut self, at: &Query) -> Answer<String> {
        self.needs_turn()?;
        let game = self.game(at)?;
        Ok(self.player.reach(&game)?.position(game.variant.board(), self.map())?.to_string())
    }

    fn outcome(&mut self, at: &Query) -> Answer<Outcome> {
        self.player.reach(&self.game(at)?)?;
        self.player.panel.result()?.map(Outcome::new).ok_or(Trouble::Unsupported)
    }
}

impl std::fmt::Debug for Driver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Driver").field("name", &self.name).finish_non_exhaustive()
    }
}
