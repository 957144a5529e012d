//! Rules and notation of Hexxagon, Hexsymple, Ataxx and Symple.
