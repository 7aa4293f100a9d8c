@echo off
rem With -3, py ignores the script's first line, which older launchers follow to the Microsoft Store's stub.
where /q py
if errorlevel 1 (python "%~dp0check" %*) else (py -3 "%~dp0check" %*)
exit /b %errorlevel%
