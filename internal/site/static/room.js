// In place of the server's view of one room.

export { noRoomsView as roomView } from "./norooms.js";
