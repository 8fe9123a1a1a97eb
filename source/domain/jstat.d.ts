// jstat ships no types. These are the two distributions that we use.
declare module 'jstat' {
  interface Distribution {
    cdf(value: number, degreesOfFreedom: number): number;
    inv(probability: number, degreesOfFreedom: number): number;
  }
  const jStat: { readonly studentt: Distribution; readonly chisquare: Distribution };
  export default jStat;
}
