import { EndingPage } from "./ending.ts";
import { EndingList } from "./list.ts";

export default new URLSearchParams(location.search).get("ending")?.trim() ? EndingPage : EndingList;
