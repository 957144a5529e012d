//! What the playouts have shown about each action, and the policy that follows from it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::grow::settings::Settings;
use crate::grow::{Action, Offer, Prediction};

/// The first plies each have gains of their own. Later ones share those of their side.
const OWN_PLIES: usize = 4;

/// Sums over an action's visits: of the slope of the mover's points along its logit, and of the
/// slope's square. Threads share it without a lock, and now and then one's visit is lost.
#[derive(Default)]
struct Gain(AtomicU64);

impl Gain {
    fn sums(&self) -> [f32; 2] {
        bytemuck::must_cast(self.0.load(Relaxed))
    }

    fn visit(&self, slope: f32) {
        let [slopes, squares] = self.sums();
        self.0.store(bytemuck::must_cast([slopes + slope, squares + slope * slope]), Relaxed);
    }

    /// By how many standard errors the action has done better than the others.
    fn evidence(&self, doubt: f32) -> f32 {
        let [slopes, squares] = self.sums();
        slopes / (squares + doubt).sqrt().max(f32::MIN_POSITIVE)
    }
}

pub struct Gains {
    table: Vec<Gain>,
    settings: Settings,
}

impl Gains {
    pub fn new(settings: Settings) -> Self {
        let table = std::iter::repeat_with(Gain::default).take((OWN_PLIES + 2) * Action::COUNT);
        Self { table: table.collect(), settings }
    }

    /// The network's logit, moved by the evidence so far. The root is at ply 0.
    pub fn logit(&self, prediction: &Prediction, ply: usize, action: Action) -> f32 {
        self.cooled_logit(prediction, ply, action, 1.0)
    }

    /// The same with only a share of the heat.
    pub fn cooled_logit(
        &self,
        prediction: &Prediction,
        ply: usize,
        action: Action,
        warmth: f32,
    ) -> f32 {
        let Settings { root_sharpness, heat, reply_heat, doubt, .. } = self.settings;
        let (sharpness, heat) = if ply == 0 { (root_sharpness, heat) } else { (1.0, reply_heat) };
        let heat = if action.spot().is_none() { heat * self.settings.kind_heat } else { heat };
        sharpness * prediction.logit(action)
            + warmth * heat * self.gain(ply, action).evidence(doubt)
    }

    /// Takes in a decision, and the points that the mover has gained by it.
    pub fn visit(&self, ply: usize, offers: &[Offer], credit: f32) {
        offers.iter().for_each(|it| self.gain(ply, it.action).visit(it.excess() * credit));
    }

    fn gain(&self, ply: usize, action: Action) -> &Gain {
        let row = if ply < OWN_PLIES { ply } else { OWN_PLIES + ply % 2 };
        &self.table[row * Action::COUNT + action.index()]
    }
}
