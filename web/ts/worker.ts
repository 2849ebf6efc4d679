import { type Request, Session, type Stem } from "./session";

const session = new Session(self.name as Stem);
session.loaded().then(() => self.postMessage("loaded"));
self.onmessage = async (event: MessageEvent<Request>) => self.postMessage(await session.answer(event.data));
