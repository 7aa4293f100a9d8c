import { cureFields, mapEditor, stationTool } from "../cities/editor/map-editor";

export default mapEditor({
  belongings: ["stored"],
  pieces: (session) => [stationTool(session)],
  fields: (session) => [cureFields(session)],
});
