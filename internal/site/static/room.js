// In place of the server's view of one room.

export { roomsView as roomView } from "./rooms.js";
