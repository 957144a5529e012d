use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use prometheus_client::registry::Registry;
use sixfold_proto::rpc::Status;
use tonic::Code;

use super::Priority::{Batch, Interactive};
use super::*;

fn pool(workers: usize, queue: usize) -> (Pool, Arc<Metrics>) {
    let metrics = Arc::new(Metrics::new(&mut Registry::default()));
    (Pool::new(workers.try_into().unwrap(), queue, metrics.clone()).unwrap(), metrics)
}

/// A job that counts its steps until it is abandoned.
fn endless(pool: &Pool, priority: Priority) -> (Ticket<()>, Arc<AtomicU64>) {
    let steps = Arc::new(AtomicU64::new(0));
    let counted = steps.clone();
    let work = move |slot: &Slot| {
        while !slot.is_abandoned() {
            counted.fetch_add(1, Relaxed);
            thread::sleep(Duration::from_millis(1));
            slot.give_way();
        }
        Ok(())
    };
    (pool.submit(priority, 1, work).unwrap(), steps)
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(20), "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

#[tokio::test]
async fn a_panic_fails_its_own_job_alone() {
    let (pool, metrics) = pool(1, 1);
    let bad = pool.submit::<()>(Interactive, 1, |_| panic!("a bug")).unwrap();
    let good = pool.submit(Interactive, 1, |_| Ok(7)).unwrap();
    assert_eq!(bad.await.unwrap_err().code(), Code::Internal);
    assert_eq!(good.await, Ok(7));
    assert_eq!(metrics.panics.get(), 1);
}

#[tokio::test]
async fn a_full_queue_refuses_with_a_hint_until_a_caller_leaves() {
    let (pool, _) = pool(1, 2);
    let mut admitted: Vec<_> = (0..3).map(|_| endless(&pool, Interactive)).collect();
    let refusal = pool.submit(Interactive, 1, |_| Ok(())).err().unwrap();
    assert_eq!(refusal.code(), Code::ResourceExhausted);
    assert!(Status::from(refusal).retry_delay().unwrap() > Duration::ZERO);

    let (ticket, steps) = admitted.pop().unwrap();
    drop(ticket);
    let next = pool.submit(Interactive, 1, |_| Ok(7)).unwrap();
    drop(admitted);
    assert_eq!(next.await, Ok(7));
    assert_eq!(steps.load(Relaxed), 0, "a job that left the queue never runs");
}

#[test]
fn one_batch_job_pauses_for_each_interactive_one_and_then_goes_on() {
    let (pool, metrics) = pool(2, 0);
    let batch: Vec<_> = (0..3).map(|_| endless(&pool, Batch)).collect();
    let steps = |job: usize| batch[job].1.load(Relaxed);
    eventually(|| steps(0) > 0 && steps(1) > 0);

    let first = endless(&pool, Interactive);
    eventually(|| metrics.paused.get() == 1 && first.1.load(Relaxed) > 10);
    assert_eq!(metrics.lanes[Batch as usize].busy.get(), 1);

    let second = endless(&pool, Interactive);
    eventually(|| metrics.paused.get() == 2);
    let (before, seen) = ([steps(0), steps(1)], second.1.load(Relaxed));
    eventually(|| second.1.load(Relaxed) > seen + 10);
    assert_eq!([steps(0), steps(1)], before);

    drop((first, second));
    eventually(|| steps(0) > before[0] && steps(1) > before[1]);
    assert_eq!(steps(2), 0, "paused jobs go before new ones");
}

#[test]
fn a_paused_job_ends_when_it_is_abandoned() {
    let (pool, metrics) = pool(1, 0);
    let (ticket, steps) = endless(&pool, Batch);
    eventually(|| steps.load(Relaxed) > 0);
    let _interactive = endless(&pool, Interactive);
    eventually(|| metrics.paused.get() == 1);
    drop(ticket);
    eventually(|| Arc::strong_count(&steps) == 1);
}

#[tokio::test]
async fn extra_threads_come_from_free_workers() {
    let (pool, _) = pool(3, 0);
    let granted = |priority| pool.submit(priority, 8, |slot| Ok(slot.threads())).unwrap();
    assert_eq!(granted(Interactive).await, Ok(3));
    assert_eq!(granted(Batch).await, Ok(1));
    let _other = endless(&pool, Interactive);
    assert_eq!(granted(Interactive).await, Ok(2));
}

#[test]
fn an_interactive_job_never_gives_way() {
    let (pool, metrics) = pool(1, 1);
    let (_running, steps) = endless(&pool, Interactive);
    let _waiting = endless(&pool, Interactive);
    let seen = steps.load(Relaxed);
    eventually(|| steps.load(Relaxed) > seen + 10);
    assert_eq!(metrics.paused.get(), 0);
}
