declare module 'jstat' {
  const jStat: {
    beta: { inv(share: number, alpha: number, beta: number): number };
    studentt: { cdf(t: number, degrees: number): number };
  };
  export default jStat;
}
