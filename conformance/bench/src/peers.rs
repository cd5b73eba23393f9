//! Perft with the other libraries, each counting its last ply by popcount.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use shinpan_spec::Position;
use shogi_usi_parser::FromUsi;
use shunsai::shogi_core::{Move, PartialPosition};

/// A position that is ready to count, to a depth of at least 1.
pub type Counter = Box<dyn FnMut(u32) -> u128>;

/// shunsai makes and unmakes moves, from one buffer that never grows.
pub fn shunsai(position: &Position) -> Result<Counter> {
    fn leaves(position: &mut shunsai::Position, depth: u32, moves: &mut Vec<Move>) -> u64 {
        let mut total = 0;
        if depth == 1 {
            let _ = position.generate_moves(|set| {
                total += set.len() as u64;
                ControlFlow::Continue(())
            });
            return total;
        }
        let start = moves.len();
        let _ = position.generate_moves(|set| {
            set.write_into(moves);
            ControlFlow::Continue(())
        });
        for index in start..moves.len() {
            let mv = moves[index];
            let undo = position.do_move(mv);
            total += leaves(position, depth - 1, moves);
            position.undo_move(mv, undo);
        }
        moves.truncate(start);
        total
    }
    let parsed = PartialPosition::from_usi(&format!("sfen {position}"));
    let mut position = shunsai::Position::new(parsed.map_err(|error| anyhow!("shunsai, {position}: {error:?}"))?);
    let mut moves = Vec::with_capacity(8192);
    Ok(Box::new(move |depth| leaves(&mut position, depth, &mut moves).into()))
}

/// haitaka has no unmake, so each move is made on a copy.
pub fn haitaka(position: &Position) -> Result<Counter> {
    fn leaves(board: &haitaka::Board, depth: u32) -> u64 {
        let mut total = 0;
        if depth == 1 {
            board.generate_moves(|moves| {
                total += moves.into_iter().len() as u64;
                false
            });
            return total;
        }
        board.generate_moves(|moves| {
            for mv in moves {
                let mut after = board.clone();
                after.play_unchecked(mv);
                total += leaves(&after, depth - 1);
            }
            false
        });
        total
    }
    let board =
        haitaka::Board::from_sfen(&position.to_string()).map_err(|error| anyhow!("haitaka, {position}: {error:?}"))?;
    Ok(Box::new(move |depth| leaves(&board, depth).into()))
}
