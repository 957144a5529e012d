//! `sixfold serve`, as its callers and operators meet it.

mod protocols;
