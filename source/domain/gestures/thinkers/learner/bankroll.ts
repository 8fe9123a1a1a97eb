/** The points that the learner may lose of its own, at the start and for each throw. */
const ALLOWANCE = 7;
const INCOME = 0.002;
/** Winnings past this are put away, so that an opponent who turns the tables gets few back. */
const MOST_AT_RISK = 40;
/** The largest share of the balance that one throw can lose. */
const BET = 1 / 4;

/**
 * Straying from the equilibrium is a bet, and is paid for from winnings ("safe exploitation",
 * Ganzfried and Sandholm). The balance never falls below 0, so whatever the opponent knows or does,
 * the learner's expected loss over n throws is at most ALLOWANCE + INCOME × n.
 */
export class Bankroll {
  private balance = ALLOWANCE;

  /** How far, from 0 to 1, it can afford to follow a plan that at worst loses `risk` a throw. */
  stake(risk: number): number {
    const affordable = BET * this.balance;
    return risk > affordable ? affordable / risk : 1;
  }

  /** `gain` is what the learner's odds won on average against the throw, not what its draw won. */
  record(gain: number): void {
    this.balance = Math.min(MOST_AT_RISK, this.balance + gain + INCOME);
  }
}
