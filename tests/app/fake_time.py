"""A clock and a scheduler that move only when a test says so."""

import solitaire_widget as sw


class FakeTime:
    def __init__(self):
        self.manual = sw.ManualClock()

    def __call__(self, seconds, *browsers):
        """Let time pass. The kernels of `browsers` are listening meanwhile, and no others."""
        for _ in range(round(seconds * 4)):
            self.manual.advance(0.25)
            for browser in browsers:
                browser.scheduler.ring_due_alarms()


class FakeAlarm:
    def __init__(self, ring, even_when_busy, time):
        self.ring, self.even_when_busy, self._time, self.due_ms = ring, even_when_busy, time, None

    @property
    def is_set(self):
        return self.due_ms is not None

    def set(self, seconds):
        self.due_ms = self._time.manual.now_ms() + 1000 * seconds

    def cancel(self):
        self.due_ms = None


class FakeScheduler:
    is_busy = False

    def __init__(self, time):
        self._time, self.alarms = time, []

    def nanoseconds(self):
        return self._time.manual.now_ms() * 10**6

    def unix_time(self):
        return 1.8e9 + self._time.manual.now_ms() / 1000

    def alarm(self, ring, even_when_busy=False):
        self.alarms.append(FakeAlarm(ring, even_when_busy, self._time))
        return self.alarms[-1]

    def ring_due_alarms(self):
        for alarm in self.alarms:
            is_due = alarm.is_set and alarm.due_ms <= self._time.manual.now_ms()
            if is_due and (alarm.even_when_busy or not self.is_busy):
                alarm.cancel()
                alarm.ring()
