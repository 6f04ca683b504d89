; Installs the game for one user. The player's data is in %APPDATA%, which this never touches.
;
; Every file is installed with the program's date. One in `assets` with any other is the player's,
; and outlives both an upgrade and uninstalling.

; Wine runs a 64-bit installer with no further packages. NSIS for Windows makes only 32-bit ones.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SimpleSimon"
!define PROGRAM "$INSTDIR\simple-simon.exe"

Name "Simple Simon"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Simple Simon"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Simple Simon ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Simple Simon"
VIAddVersionKey /LANG=0 FileDescription "Simple Simon setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Simple Simon authors; MIT or Apache-2.0"

!define MUI_ICON simple-simon.ico
!define MUI_UNICON simple-simon.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Danish

LangString CloseGame ${LANG_ENGLISH} "Close Simple Simon, and try again."
LangString CloseGame ${LANG_DANISH} "Luk Simple Simon, og prøv igen."

Var InstalledDate

!macro Removal PREFIX
  ; Takes a folder from the stack, and removes what is there as it was installed.
  Function ${PREFIX}RemoveUnedited
    Exch $0
    Push $1
    Push $2
    FindFirst $1 $2 "$0\*"
    ${DoWhile} $2 != ""
      ${If} $2 == "."
      ${OrIf} $2 == ".."
      ${ElseIf} ${FileExists} "$0\$2\*.*"
        Push "$0\$2"
        Call ${PREFIX}RemoveUnedited
      ${Else}
        GetFileTime "$0\$2" $3 $4
        ${If} "$3 $4" == $InstalledDate
          Delete "$0\$2"
        ${EndIf}
      ${EndIf}
      FindNext $1 $2
    ${Loop}
    FindClose $1
    RMDir $0
    Pop $2
    Pop $1
    Pop $0
  FunctionEnd

  Function ${PREFIX}RemoveInstalled
    ${IfNot} ${FileExists} "${PROGRAM}"
      Return
    ${EndIf}
    GetFileTime "${PROGRAM}" $3 $4
    StrCpy $InstalledDate "$3 $4"
    ; A running program cannot be deleted, and then nothing else may be.
    ${DoWhile} ${FileExists} "${PROGRAM}"
      Delete "${PROGRAM}"
      ${If} ${FileExists} "${PROGRAM}"
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(CloseGame) /SD IDCANCEL IDRETRY +2
        Abort
      ${EndIf}
    ${Loop}
    Push "$INSTDIR\assets"
    Call ${PREFIX}RemoveUnedited
    Push "$INSTDIR\docs"
    Call ${PREFIX}RemoveUnedited
    Push "$INSTDIR\licences"
    Call ${PREFIX}RemoveUnedited
    Delete "$INSTDIR\README.txt"
  FunctionEnd
!macroend
!insertmacro Removal ""
!insertmacro Removal un.

Section
  Call RemoveInstalled
  SetOutPath $INSTDIR
  SetOverwrite off
  File /r "${CONTENTS}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Simple Simon.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" DisplayName "Simple Simon"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  Call un.RemoveInstalled
  Delete "$SMPROGRAMS\Simple Simon.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${KEY}"
SectionEnd
