import { followStream } from "./lib/live_page.ts";

followStream();
