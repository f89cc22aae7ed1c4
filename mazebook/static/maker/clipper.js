// Cuts and grows areas for Python, with Clipper's port to JavaScript. `draw/geometry/clipper.py` explains each function.

const toPaths = (lines) => lines.map((line) => line.map(([X, Y]) => ({ X, Y })));
const toLines = (paths) => paths.map((path) => path.map(({ X, Y }) => [X, Y]));

/** Return the functions of a `Clipper`, given the text of the library's script. */
export function clipperFunctions(script) {
  const module = { exports: {} };
  new Function("module", script)(module);
  const { Clipper, ClipperOffset, ClipType, EndType, JoinType, PolyFillType, PolyTree, PolyType } = module.exports;
  const clipTypes = {
    union: ClipType.ctUnion,
    intersection: ClipType.ctIntersection,
    difference: ClipType.ctDifference,
  };

  /** Fill `result`, which is a list or a tree, with what an operation makes of two sets of lines, and return it. */
  function execute(operation, result, subject, clip, isClosed = true) {
    const clipper = new Clipper();
    clipper.AddPaths(toPaths(subject), PolyType.ptSubject, isClosed);
    clipper.AddPaths(toPaths(clip), PolyType.ptClip, true);
    clipper.Execute(clipTypes[operation], result, PolyFillType.pftNonZero, PolyFillType.pftNonZero);
    return result;
  }

  return {
    combine: (operation, rings, other) => toLines(execute(operation, [], rings, other)),

    pieces(rings) {
      const outers = [...execute("union", new PolyTree(), rings, []).Childs()];
      for (const outer of outers) outers.push(...outer.Childs().flatMap((hole) => hole.Childs()));
      return outers.map((outer) => toLines([outer, ...outer.Childs()].map((ring) => ring.Contour())));
    },

    linesWithin(lines, rings) {
      return toLines(Clipper.OpenPathsFromPolyTree(execute("intersection", new PolyTree(), lines, rings, false)));
    },

    offset(lines, isClosed, by, tolerance) {
      const offset = new ClipperOffset(undefined, tolerance);
      const rings = [];
      offset.AddPaths(toPaths(lines), JoinType.jtRound, isClosed ? EndType.etClosedPolygon : EndType.etOpenRound);
      offset.Execute(rings, by);
      return toLines(Clipper.CleanPolygons(rings, tolerance));
    },
  };
}
