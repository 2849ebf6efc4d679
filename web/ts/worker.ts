import { type Request, Session } from "./session";

const session = new Session();
self.onmessage = async (event: MessageEvent<Request>) => self.postMessage(await session.answer(event.data));
