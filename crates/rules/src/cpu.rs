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

/// Defines the token for some x86-64 features.
macro_rules! x86_token {
    ($(#[$doc:meta])* $name:ident: [$($feature:tt),+] $($methods:tt)*) => {
        $(#[$doc])*
        #[cfg(target_arch = "x86_64")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        #[cfg(target_arch = "x86_64")]
        impl $name {
            fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        #[cfg(target_arch = "x86_64")]
        impl Cpu for $name {
            #[inline(always)]
            fn run<R>(self, body: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                fn call<R>(body: impl FnOnce() -> R) -> R {
                    body()
                }
                // SAFETY: only `detect` makes this token, after finding each of these features.
                unsafe { call(body) }
            }

            $($methods)*
        }
    };
}

x86_token! {
    /// popcnt and SSE 4.2.
    Popcnt: ["popcnt", "sse4.2"]
}

x86_token! {
    /// AVX2, BMI, lzcnt and popcnt.
    Avx2: ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"]

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

x86_token! {
    /// All that [`Avx2`] has, and AVX-512 for bytes and for shorter vectors.
    Avx512: ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt", "avx512f", "avx512bw", "avx512dq", "avx512vl"]

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.into())
    }
}

x86_token! {
    /// All that [`Avx512`] has, and its dot products of bytes.
    Vnni: [
        "avx2", "bmi1", "bmi2", "lzcnt", "popcnt", "avx512f", "avx512bw", "avx512dq", "avx512vl",
        "avx512vnni"
    ]

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.into())
    }
}

#[cfg(target_arch = "x86_64")]
impl From<Avx512> for Avx2 {
    fn from(_: Avx512) -> Self {
        Self(())
    }
}

#[cfg(target_arch = "x86_64")]
impl From<Vnni> for Avx2 {
    fn from(_: Vnni) -> Self {
        Self(())
    }
}

/// The vector instructions of 64-bit Arm.
#[cfg(target_arch = "aarch64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neon(());

#[cfg(target_arch = "aarch64")]
impl Cpu for Neon {
    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        Portable.run(body)
    }
}

/// One of the tokens, chosen at run time. [`with_cpu!`](crate::with_cpu) unpacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CpuPath {
    /// Runs anywhere.
    Portable,
    /// x86-64 processors since about 2008.
    #[cfg(target_arch = "x86_64")]
    Popcnt(Popcnt),
    /// x86-64 processors since about 2013.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// x86-64 servers since about 2017.
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    /// x86-64 servers since about 2019.
    #[cfg(target_arch = "x86_64")]
    Vnni(Vnni),
    /// 64-bit Arm processors.
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
}

impl CpuPath {
    /// The fastest path that this processor can run.
    pub fn detect() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// Every path that this processor can run, from the slowest.
    pub fn available() -> impl Iterator<Item = Self> {
        let paths = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Popcnt::detect().map(Self::Popcnt),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Vnni::detect().map(Self::Vnni),
            #[cfg(target_arch = "aarch64")]
            cfg!(target_feature = "neon").then_some(Self::Neon(Neon(()))),
        ];
        paths.into_iter().flatten()
    }

    /// A short name for logs and version strings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Popcnt(_) => "popcnt",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Vnni(_) => "avx512-vnni",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
        }
    }

    /// The same path for code that has no use for dot products of bytes.
    #[must_use]
    pub fn without_vnni(self) -> Self {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Vnni(_) => Self::Avx512(Avx512(())),
            _ => self,
        }
    }
}

/// Evaluates an expression with a [`CpuPath`](crate::cpu::CpuPath)'s token bound to a name.
/// The VNNI path gives AVX-512's.
#[macro_export]
macro_rules! with_cpu {
    ($path:expr, |$cpu:ident| $body:expr) => {
        match $path.without_vnni() {
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::CpuPath::Avx512($cpu) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::cpu::CpuPath::Neon($cpu) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::CpuPath::Avx2($cpu) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::CpuPath::Popcnt($cpu) => $body,
            _ => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
        }
    };
}
