const ORNAMENTS = /^\s*[-*#~=_+•·—–⁂§❦◆◇][-*#~=_+•·—–⁂§❦◆◇\s]*$/;
const LONE_ORNAMENT = /^[#⁂§❦◆◇]$/;
const MIN_ORNAMENTS = 3;

/** Whether a line is `* * *`, `-----`, `#` or the like. */
export function isSceneBreak(line: string): boolean {
  if (!ORNAMENTS.test(line)) return false;
  const marks = line.replace(/\s/g, '');
  return marks.length >= MIN_ORNAMENTS || LONE_ORNAMENT.test(marks);
}
