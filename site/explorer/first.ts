/** What a board shows if it is given no position: Saavedra's study, or a win that a limping pawn slows down. */
export const firstPosition = (variant: string): string =>
  /^starchess/i.test(variant) ? "K14,L18,P20/K21 w" : "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1";
