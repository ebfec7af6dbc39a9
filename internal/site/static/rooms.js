// In place of the server's way into rooms.

export { noRoomsView as roomsView } from "./norooms.js";
