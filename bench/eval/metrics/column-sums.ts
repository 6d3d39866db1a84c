/** The sum of each column. */
export function columnSums(rows: readonly Float64Array[]): Float64Array {
  const totals = new Float64Array(rows[0]?.length ?? 0);
  for (const row of rows) {
    for (let column = 0; column < totals.length; column++) totals[column] = (totals[column] ?? 0) + (row[column] ?? 0);
  }
  return totals;
}
