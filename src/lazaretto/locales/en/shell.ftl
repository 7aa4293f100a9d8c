ui-close = Close
ui-cancel = Cancel
log-title = Log
