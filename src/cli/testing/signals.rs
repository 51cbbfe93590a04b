//! The keys that end or pause the command. The program has a process group of its own, so they do not reach it.

use std::io;
use std::process::Child;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// What has been asked for since the last look.
#[derive(Clone, Default)]
pub struct Signals {
    end: Arc<AtomicBool>,
    #[cfg(unix)]
    pause: Arc<AtomicBool>,
}

impl Signals {
    pub fn listen() -> io::Result<Self> {
        let signals = Self::default();
        for &signal in TERM_SIGNALS {
            flag::register(signal, signals.end.clone())?;
        }
        #[cfg(unix)]
        {
            flag::register(signal_hook::consts::SIGHUP, signals.end.clone())?;
            flag::register(signal_hook::consts::SIGTSTP, signals.pause.clone())?;
        }
        Ok(signals)
    }

    pub fn asks_to_end(&self) -> bool {
        self.end.load(Ordering::Relaxed)
    }

    /// After Ctrl-Z, stops the program and then the command. It returns once the command is continued.
    #[cfg(unix)]
    pub fn pause_if_asked(&self, child: &Child) -> io::Result<()> {
        use rustix::process::{Pid, Signal, kill_process_group};

        if self.pause.swap(false, Ordering::Relaxed) {
            // These fail where the program has ended already.
            let _ = kill_process_group(Pid::from_child(child), Signal::STOP);
            signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
            let _ = kill_process_group(Pid::from_child(child), Signal::CONT);
        }
        Ok(())
    }

    #[cfg(not(unix))]
    pub fn pause_if_asked(&self, _: &Child) -> io::Result<()> {
        Ok(())
    }
}
