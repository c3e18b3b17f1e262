// The course: the lessons of lessons/, in order. An id stands in links and in saved progress, and never changes.
import backwardsFromMate from "../../lessons/backwards-from-mate.pgn";
import bishopAndKnight from "../../lessons/bishop-and-knight.pgn";
import centurini from "../../lessons/centurini.pgn";
import cochrane from "../../lessons/cochrane.pgn";
import fiftyMoves from "../../lessons/fifty-moves.pgn";
import keySquares from "../../lessons/key-squares.pgn";
import lastRank from "../../lessons/last-rank.pgn";
import lucena from "../../lessons/lucena.pgn";
import oppositionAttack from "../../lessons/opposition-attack.pgn";
import oppositionDefence from "../../lessons/opposition-defence.pgn";
import philidorDefence from "../../lessons/philidor-defence.pgn";
import queenBishopPawn from "../../lessons/queen-bishop-pawn.pgn";
import queenCentrePawn from "../../lessons/queen-centre-pawn.pgn";
import queenMate from "../../lessons/queen-mate.pgn";
import queenRookPawn from "../../lessons/queen-rook-pawn.pgn";
import queenRookPawnKingNear from "../../lessons/queen-rook-pawn-king-near.pgn";
import queenVRook from "../../lessons/queen-v-rook.pgn";
import resultsAndMates from "../../lessons/results-and-mates.pgn";
import reti from "../../lessons/reti.pgn";
import rookAndBishopPhilidor from "../../lessons/rook-and-bishop-philidor.pgn";
import rookCutOff from "../../lessons/rook-cut-off.pgn";
import rookMate from "../../lessons/rook-mate.pgn";
import rookPawn from "../../lessons/rook-pawn.pgn";
import rookVBishop from "../../lessons/rook-v-bishop.pgn";
import saavedra from "../../lessons/saavedra.pgn";
import shortSide from "../../lessons/short-side.pgn";
import shouldering from "../../lessons/shouldering.pgn";
import squareOfThePawn from "../../lessons/square-of-the-pawn.pgn";
import starBishop from "../../lessons/star-bishop.pgn";
import starKnight from "../../lessons/star-knight.pgn";
import starMen from "../../lessons/star-men.pgn";
import starPawns from "../../lessons/star-pawns.pgn";
import threeDistances from "../../lessons/three-distances.pgn";
import trebuchet from "../../lessons/trebuchet.pgn";
import triangulation from "../../lessons/triangulation.pgn";
import troitzky from "../../lessons/troitzky.pgn";
import twoBishops from "../../lessons/two-bishops.pgn";
import twoRooks from "../../lessons/two-rooks.pgn";
import vancura from "../../lessons/vancura.pgn";
import whatIsLeft from "../../lessons/what-is-left.pgn";
import wrongBishop from "../../lessons/wrong-bishop.pgn";

export interface CourseLesson {
  id: string;
  pgn: string;
  /** From the tags of its first game, so that the course shows before the engine has loaded. */
  title: string;
  variant: string;
  fen: string;
}

export interface Part {
  title: string;
  about: string;
  lessons: CourseLesson[];
}

function part(title: string, about: string, texts: Record<string, string>): Part {
  const lessons = Object.entries(texts).map(([id, pgn]) => {
    const tag = (name: string): string => new RegExp(`^\\[${name} "(.*)"\\]`, "m").exec(pgn)?.[1] ?? "";
    return { id, pgn, title: tag("StudyName"), variant: tag("Variant").toLowerCase(), fen: tag("FEN") };
  });
  return { title, about, lessons };
}

export const course: Part[] = [
  part("The basic mates", "Drive a bare king to the edge, and finish it without stalemate.", {
    "two-rooks": twoRooks,
    "queen-mate": queenMate,
    "rook-mate": rookMate,
  }),
  part("King and pawn", "Every ending can come down to this one, and here a single square decides.", {
    "square-of-the-pawn": squareOfThePawn,
    "last-rank": lastRank,
    "opposition-defence": oppositionDefence,
    "opposition-attack": oppositionAttack,
    "key-squares": keySquares,
    "rook-pawn": rookPawn,
  }),
  part("Pawn against pawn", "Zugzwang, body checks and the odd geometry of the king.", {
    trebuchet,
    shouldering,
    reti,
    triangulation,
  }),
  part("Queen against pawn", "A pawn on the seventh rank, and why its file matters.", {
    "queen-centre-pawn": queenCentrePawn,
    "queen-rook-pawn": queenRookPawn,
    "queen-bishop-pawn": queenBishopPawn,
    "queen-rook-pawn-king-near": queenRookPawnKingNear,
  }),
  part("Bishops and knights", "Mates with minor pieces, and what the colour of a square decides.", {
    "wrong-bishop": wrongBishop,
    "two-bishops": twoBishops,
    "bishop-and-knight": bishopAndKnight,
    centurini,
  }),
  part("The rook against less", "A rook against a pawn or a bishop: closer than the count of material says.", {
    "rook-cut-off": rookCutOff,
    saavedra,
    "rook-v-bishop": rookVBishop,
  }),
  part("Rook and pawn against rook", "The four positions that every rook ending steers towards, or away from.", {
    "philidor-defence": philidorDefence,
    lucena,
    "short-side": shortSide,
    vancura,
  }),
  part("The hard endings", "Long manoeuvres, in which one tempo decides.", {
    "queen-v-rook": queenVRook,
    cochrane,
    "rook-and-bishop-philidor": rookAndBishopPhilidor,
    troitzky,
  }),
  part("Reading a tablebase", "What the numbers count, and what the 50-move rule does to them.", {
    "results-and-mates": resultsAndMates,
    "three-distances": threeDistances,
    "fifty-moves": fiftyMoves,
  }),
  part("How the tables are made", "Retrograde analysis: start from mate, and work backwards.", {
    "backwards-from-mate": backwardsFromMate,
    "what-is-left": whatIsLeft,
  }),
  part("Starchess", "Chess on a star of hexagons, where the bishop outranks the rook.", {
    "star-men": starMen,
    "star-bishop": starBishop,
    "star-pawns": starPawns,
    "star-knight": starKnight,
  }),
];

export const courseLessons: CourseLesson[] = course.flatMap(({ lessons }) => lessons);
