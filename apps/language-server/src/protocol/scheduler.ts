/**
 * A check cannot be interrupted, so each job waits until the messages that have arrived are read.
 * By then a newer edit or a cancellation has made most of a backlog needless.
 */
import { setImmediate as nextTurn } from "node:timers/promises";

/** The connection takes a few turns of the event loop to bring one message from its pipe. */
const QUIET_TURNS = 8;
/** Background work that last took longer than this waits for a pause in the typing. */
const SLOW_MS = 150;
const PAUSE_MS = 200;

export class Scheduler {
  private readonly requests: (() => void)[] = [];
  private readonly background: () => boolean;
  private quietTurns = 0;
  private isRunning = false;
  private isSlow = false;
  private pause: NodeJS.Timeout | undefined;

  /** `background` does one step of the work that requests go before, and says if it found any. */
  constructor(background: () => boolean) {
    this.background = background;
  }

  /** Call it for each message that may leave work to do. */
  wake(): void {
    this.quietTurns = 0;
    clearTimeout(this.pause);
    this.pause = this.isSlow ? setTimeout(() => this.resume(), PAUSE_MS) : undefined;
    void this.run();
  }

  /** Requests run in order. */
  request<T>(job: () => T): Promise<T> {
    const turn = new Promise<void>((resolve) => this.requests.push(resolve));
    this.wake();
    return turn.then(job);
  }

  private resume(): void {
    this.pause = undefined;
    void this.run();
  }

  private step(): boolean {
    const start = performance.now();
    const foundWork = this.background();
    if (foundWork) this.isSlow = performance.now() - start > SLOW_MS;
    return foundWork;
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.isRunning) {
      for (this.quietTurns = 0; this.quietTurns < QUIET_TURNS; this.quietTurns++) await nextTurn();
      const request = this.requests.shift();
      if (request) request();
      else this.isRunning = !this.pause && this.step();
    }
  }
}
