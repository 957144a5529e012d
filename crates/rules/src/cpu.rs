//! Run-time choice of instruction set.
//!
//! Hot code is generic over a [`Cpu`] token and marked `#[inline(always)]`, so that it is compiled
//! once for each token. A recursive function wraps its body in [`Cpu::run`].

/// Proof that the processor has a set of instructions.
pub trait Cpu: Copy + Send + Sync + 'static {
    /// Calls `body`. Whatever is inlined into it may use this token's instructions.
    fn run<R>(self, body: impl FnOnce() -> R) -> R;

    /// The AVX2 token, for code with a hand-written vector twin.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }
}

/// The instructions that every processor of the build's target has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        #[inline]
        fn call<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        call(body)
    }
}

/// AVX2, BMI, lzcnt and popcnt.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn call<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: only `detect` makes this token, after finding each of these features.
        unsafe { call(body) }
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

/// One of the tokens, chosen at run time. [`with_cpu!`](crate::with_cpu) unpacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CpuPath {
    /// Runs anywhere.
    Portable,
    /// x86-64 processors since about 2013.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl CpuPath {
    /// The fastest path that this processor can run.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// A short name for logs and version strings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
        }
    }
}

/// Evaluates an expression with a [`CpuPath`](crate::cpu::CpuPath)'s token bound to a name.
#[macro_export]
macro_rules! with_cpu {
    ($path:expr, |$cpu:ident| $body:expr) => {
        match $path {
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::CpuPath::Avx2($cpu) => $body,
            _ => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
        }
    };
}
