@echo off
rem With -3, py ignores the script's first line, which older launchers follow to the Microsoft Store's stub.
py -3 --version >nul 2>&1
if errorlevel 1 (python "%~dp0check" %*) else (py -3 "%~dp0check" %*)
exit /b %errorlevel%
